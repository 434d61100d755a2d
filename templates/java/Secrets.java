package sdk.internal;

import com.pulumi.Log;
import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputData;
import com.pulumi.core.internal.OutputInternal;
import com.pulumi.resources.InputArgs;
import com.pulumi.serialization.internal.Serializer;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import javax.annotation.Nullable;

/** Makes secrets of the inputs and outputs that the schema calls secret. Only the SDK's own classes use it. */
public final class Secrets {
    private Secrets() {}

    /** Returns an Output as a secret. One that is absent, or that turns out to be null, stays absent: a secret of null would be sent. */
    public static @Nullable <T> Output<T> mark(@Nullable Output<T> output) {
        return output == null ? null : new OutputInternal<>(
            Internal.of(output).getDataAsync().thenApply(data -> data.withIsSecret(!isAbsent(data))));
    }

    private static boolean isAbsent(OutputData<?> data) {
        return data.isKnown() && data.getValueNullable() == null;
    }

    /** Does as {@link #mark} for an input that need not be an Output. */
    public static @Nullable Output<Object> markPlain(@Nullable Object input) {
        return input == null ? null : mark(open(input));
    }

    /** Returns a function's result as a secret if any part of its arguments is one, as the other languages' runtimes do. */
    public static <T> Output<T> markAfter(InputArgs args, Output<T> result) {
        return new OutputInternal<>(Internal.of(result).getDataAsync().thenCompose(data ->
            new Serializer(Log.ignore()).serializeAsync("a function's arguments", args, false).thenApply(sent ->
                holdsSecret(sent) && !isAbsent(data) ? data.withIsSecret(true) : data)));
    }

    private static boolean holdsSecret(@Nullable Object sent) {
        if (sent instanceof Map) {
            Map<?, ?> entries = (Map<?, ?>) sent;
            return Constants.SpecialSecretSig.equals(entries.get(Constants.SpecialSigKey)) || holdsSecret(entries.values());
        }
        return sent instanceof Collection && ((Collection<?>) sent).stream().anyMatch(Secrets::holdsSecret);
    }

    /** Takes the Outputs, Eithers and Optionals from around a value. */
    static Output<Object> open(@Nullable Object value) {
        if (value instanceof Output) {
            return ((Output<?>) value).apply(Secrets::open);
        } else if (value instanceof Either) {
            Either<?, ?> either = (Either<?, ?>) value;
            return open(either.isLeft() ? either.left() : either.right());
        } else if (value instanceof Optional) {
            return open(((Optional<?>) value).orElse(null));
        }
        return Output.ofNullable(value);
    }
}
