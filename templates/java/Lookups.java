package sdk.internal;

import com.pulumi.deployment.internal.DeploymentInternal;
import com.pulumi.deployment.internal.Monitor;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Sends the option additionalSecretOutputs with a lookup. The runtime drops it there, so that the engine would
 * write the resource's secrets into the state in the clear. Only the SDK's own classes use it.
 *
 * <p>The runtime has no hook for this. So this class puts itself between the runtime's reader of resources and its
 * connection to the engine. It reaches the request by reflection, since Protobuf is not on a compiler's class path.
 */
public final class Lookups implements InvocationHandler {
    /** The one for the latest deployment. A second one in the same deployment would do no harm. */
    private static Lookups latest;

    private final Object reader;
    private final Object monitor;
    /** By a resource's type and name. */
    private final Map<List<String>, Set<String>> secretOutputs = new ConcurrentHashMap<>();

    private Lookups(Object reader) throws ReflectiveOperationException {
        Field connection = field(reader, "monitor");
        this.reader = reader;
        this.monitor = connection.get(reader);
        connection.set(reader, Proxy.newProxyInstance(Monitor.class.getClassLoader(), new Class<?>[] {Monitor.class}, this));
    }

    /** Returns the options of a lookup that is about to start, having seen to it that their secret outputs are sent. */
    public static synchronized CustomResourceOptions keepingSecrets(String type, String name, CustomResourceOptions options) {
        if (name == null || options.getAdditionalSecretOutputs().isEmpty()) {
            return options;
        }
        try {
            Object deployment = DeploymentInternal.getInstance();
            Object reader = field(deployment, "readResource").get(deployment);
            if (latest == null || latest.reader != reader) {
                latest = new Lookups(reader);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this SDK cannot keep the secrets of a looked-up " + type + " out of the state with this release of com.pulumi:pulumi", e);
        }
        latest.secretOutputs.computeIfAbsent(List.of(type, name), unused -> ConcurrentHashMap.newKeySet()).addAll(options.getAdditionalSecretOutputs());
        return options;
    }

    private static Field field(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.getName().equals("readResourceAsync")) {
            Resource resource = (Resource) arguments[0];
            Set<String> names = secretOutputs.getOrDefault(List.of(resource.pulumiResourceType(), resource.pulumiResourceName()), Set.of());
            arguments[1] = withSecretOutputs(arguments[1], names);
        }
        try {
            return method.invoke(monitor, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    private static Object withSecretOutputs(Object request, Set<String> names) throws ReflectiveOperationException {
        List<?> sent = (List<?>) request.getClass().getMethod("getAdditionalSecretOutputsList").invoke(request);
        Object builder = request.getClass().getMethod("toBuilder").invoke(request);
        for (String name : names) {
            if (!sent.contains(name)) {
                builder.getClass().getMethod("addAdditionalSecretOutputs", String.class).invoke(builder, name);
            }
        }
        return builder.getClass().getMethod("build").invoke(builder);
    }
}
