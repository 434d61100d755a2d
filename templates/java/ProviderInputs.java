package sdk.internal;

import com.google.gson.Gson;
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
import javax.annotation.Nullable;

/**
 * Makes the JSON text in which a provider takes each input that is no string. The runtime would write its markers
 * for secrets and unknowns into the text, and drop the dependencies. Only the SDK's own classes use it.
 *
 * <p>Otherwise the text has to be the runtime's, byte for byte, or the engine would see a changed provider.
 */
public final class ProviderInputs {
    private static final Gson GSON = new Gson();

    // What has been found in one input.
    private boolean secret;
    private boolean unknown;

    private ProviderInputs(boolean secret) {
        this.secret = secret;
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
        Serializer serializer = new Serializer(Log.ignore());
        return new OutputInternal<>(serializer.serializeAsync("a provider's input", input, false).thenApply(serialized -> {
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
            Map<Object, Object> entries = new TreeMap<>((Map<?, ?>) value);
            if (Constants.SpecialSecretSig.equals(entries.get(Constants.SpecialSigKey))) {
                secret = true;
                return withoutMarkers(entries.get(Constants.SecretValueName));
            }
            entries.replaceAll((key, entry) -> withoutMarkers(entry));
            return entries;
        }
        unknown |= Constants.UnknownValue.equals(value);
        return value instanceof Integer ? (Object) ((Integer) value).doubleValue() : value; // The runtime writes 1 as 1.0.
    }
}
