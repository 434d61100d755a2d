package sdk.internal;

import com.pulumi.core.Output;
import com.pulumi.core.TypeShape;
import com.pulumi.core.internal.Internal;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Reads the results of functions and methods that are not objects. A provider always answers with an
 * object, so it sends any other result as that object's one property. Only the SDK's own classes use it.
 */
public final class Results {
    private Results() {}

    /** Returns the type of an answer that wraps a value of the given type. */
    public static <T> TypeShape<Map<String, T>> wrapping(TypeShape<T> type) {
        return TypeShape.<Map<String, T>>builder(Map.class).addParameter(String.class).addParameter(type).build();
    }

    /** Returns the value in an answer, or null if it is empty. */
    public static <T> T unwrap(Map<String, T> answer) {
        return answer == null || answer.isEmpty() ? null : answer.values().iterator().next();
    }

    /** Drops the answer of a function that has no result. */
    public static Void discard(Object answer) {
        return null;
    }

    /** Returns the value of an Output, for a method whose result the schema marks as plain. */
    public static <T> CompletableFuture<T> plain(Output<T> result) {
        return Internal.of(result).getValueNullable();
    }
}
