/* The Vulkan loader finds a layer through this one exported function. Python, which has loaded
 * this library already, points it at the rest of the layer. */

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

enum { VK_ERROR_INITIALIZATION_FAILED = -3 };

EXPORT int (*gpuprobe_negotiate)(void *versions);

EXPORT int vkNegotiateLoaderLayerInterfaceVersion(void *versions) {
    /* Unset in a child process that only inherited the environment: it goes without the layer. */
    return gpuprobe_negotiate ? gpuprobe_negotiate(versions) : VK_ERROR_INITIALIZATION_FAILED;
}
