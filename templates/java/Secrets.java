package sdk.internal;

import com.pulumi.core.Either;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Internal;
import com.pulumi.core.internal.OutputInternal;
import java.util.Optional;
import javax.annotation.Nullable;

/** Makes secrets of the inputs and outputs that the schema calls secret. Only the SDK's own classes use it. */
public final class Secrets {
    private Secrets() {}

    /** Returns an Output as a secret. One that is absent, or that turns out to be null, stays absent: a secret of null would be sent. */
    public static @Nullable <T> Output<T> mark(@Nullable Output<T> output) {
        return output == null ? null : new OutputInternal<>(
            Internal.of(output).getDataAsync().thenApply(data -> data.withIsSecret(!data.isKnown() || data.getValueNullable() != null)));
    }

    /** Does as {@link #mark} for an input that need not be an Output. */
    public static @Nullable Output<Object> markPlain(@Nullable Object input) {
        return input == null ? null : mark(open(input));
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
