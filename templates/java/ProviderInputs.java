package sdk.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.pulumi.Log;
import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import com.pulumi.core.internal.OutputData;
import com.pulumi.core.internal.OutputInternal;
import com.pulumi.serialization.internal.Serializer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import javax.annotation.Nullable;

/**
 * Makes the JSON text in which a provider takes each input that is no string. The runtime would write its markers
 * for secrets and unknowns into the text, and drop the dependencies. Only the SDK's own classes use it.
 *
 * <p>Otherwise the text has to be the runtime's, byte for byte, or the engine would see a changed provider.
 */
public final class ProviderInputs {
    private static final String PLACE = "a provider's input";
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    /** Says that the schema calls the whole input a secret. Deployed stacks hold the text of those without the nulls of a JsonObject. */
    private final boolean whole;
    // What has been found in one input.
    private boolean secret;
    private boolean unknown;

    private ProviderInputs(boolean whole) {
        this.whole = whole;
        this.secret = whole;
    }

    /** Returns an input as JSON text, which is a secret if any part of the input is, and unknown if any part is. */
    public static @Nullable Output<String> json(@Nullable Object input) {
        return input == null ? null : new ProviderInputs(false).encode(input);
    }

    /** Does as {@link #json} for an input that is a secret as a whole. */
    public static @Nullable Output<String> secretJson(@Nullable Object input) {
        return input == null ? null : new ProviderInputs(true).encode(input);
    }

    private Output<String> encode(Object input) {
        // A Serializer loses dependencies if Outputs resolve on two threads at once. So a first one only waits for them all.
        Serializer serializer = new Serializer(Log.ignore());
        CompletableFuture<Object> sent = new Serializer(Log.ignore()).serializeAsync(PLACE, input, false)
            .thenCompose(unused -> serializer.serializeAsync(PLACE, input, false));
        return new OutputInternal<>(sent.thenApply(serialized -> {
            Object value = withoutMarkers(serialized);
            boolean absent = secret && value == null;
            // Every other way to make an OutputData has an overload that a compiler needs Guava for.
            OutputData<String> text = unknown ? OutputData.unknown() : OutputData.builder(absent ? null : GSON.toJson(value)).build();
            return text.withIsSecret(secret && !absent).withDependencies(new ArrayList<>(serializer.dependentResources));
        }));
    }

    private @Nullable Object withoutMarkers(@Nullable Object value) {
        if (value instanceof List) {
            List<Object> items = new ArrayList<>((List<?>) value);
            items.replaceAll(this::withoutMarkers);
            return items;
        } else if (value instanceof Map) {
            Map<?, ?> entries = (Map<?, ?>) value;
            if (Constants.SpecialSecretSig.equals(entries.get(Constants.SpecialSigKey))) {
                secret = true;
                return withoutMarkers(entries.get(Constants.SecretValueName));
            }
            Map<Object, Object> kept = new TreeMap<>();
            entries.forEach((key, entry) -> {
                Object plain = withoutMarkers(entry);
                // A secret of null is absent. Any other null here is a JsonObject's.
                if (plain != null || entry == null && !whole) {
                    kept.put(key, plain);
                }
            });
            return kept;
        }
        unknown |= Constants.UnknownValue.equals(value);
        return value instanceof Integer ? (Object) ((Integer) value).doubleValue() : value; // The runtime writes 1 as 1.0.
    }
}
