/* A Vulkan layer that keeps shaders from the driver.
 *
 * Tint and naga write SPIR-V only while a pipeline is being made, and the driver's own compile
 * would take far longer than they do. With this layer it takes no time.
 *
 * The few types are declared here, so that Vulkan's headers are not needed.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INSTANCE_CHAIN = 47, DEVICE_CHAIN = 48, LINK_INFO = 0, SUCCESS = 0 };

typedef void *(*Lookup)(void *owner, const char *name);

/* VkLayerInstanceLink or VkLayerDeviceLink: how to reach the next layer down. */
typedef struct Link { struct Link *next; Lookup instance_lookup, device_lookup; } Link;

/* Any structure of a `pNext` chain. The last two members are those of the loader's own. */
typedef struct Info { int type; struct Info *next; int purpose; Link *link; } Info;

static Lookup next_instance_lookup, next_device_lookup;
static void *last_instance;

static Link *take_link(Info *info, int type) {
    while (info->type != type || info->purpose != LINK_INFO) info = info->next;
    Link *link = info->link;
    info->link = link->next;
    return link;
}

static int create_instance(Info *info, void *allocator, void **instance) {
    next_instance_lookup = take_link(info, INSTANCE_CHAIN)->instance_lookup;
    int (*create)(Info *, void *, void **) = next_instance_lookup(NULL, "vkCreateInstance");
    int result = create(info, allocator, instance);
    if (result == SUCCESS) last_instance = *instance;
    return result;
}

static int create_device(void *adapter, Info *info, void *allocator, void **device) {
    Link *link = take_link(info, DEVICE_CHAIN);
    next_device_lookup = link->device_lookup;
    int (*create)(void *, Info *, void *, void **) =
        link->instance_lookup(last_instance, "vkCreateDevice");
    return create(adapter, info, allocator, device);
}

/* Each handle is a new number, and each call that could pass one on does nothing. */
static uint64_t handles;

static int do_nothing(void) { return SUCCESS; }

static int create_module(void *device, void *info, void *allocator, uint64_t *module) {
    /* The file tells the race that this layer is in use. */
    if (!handles) fclose(fopen(getenv("IDLE_LAYER_MARK"), "w"));
    *module = ++handles;
    return SUCCESS;
}

static int create_pipelines(void *device, uint64_t cache, uint32_t count, void *infos,
                            void *allocator, uint64_t *pipelines) {
    while (count--) pipelines[count] = ++handles;
    return SUCCESS;
}

static void *replacement(const char *name) {
    static const struct { const char *name; void *function; } table[] = {
        {"vkCreateShaderModule", create_module},
        {"vkCreateComputePipelines", create_pipelines},
        {"vkDestroyShaderModule", do_nothing},
        {"vkDestroyPipeline", do_nothing},
        {"vkSetDebugUtilsObjectNameEXT", do_nothing},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++)
        if (!strcmp(name, table[i].name)) return table[i].function;
    return NULL;
}

void *idle_device_lookup(void *device, const char *name) {
    if (!strcmp(name, "vkGetDeviceProcAddr")) return idle_device_lookup;
    return replacement(name) ? replacement(name) : next_device_lookup(device, name);
}

void *idle_instance_lookup(void *instance, const char *name) {
    if (!strcmp(name, "vkGetInstanceProcAddr")) return idle_instance_lookup;
    if (!strcmp(name, "vkGetDeviceProcAddr")) return idle_device_lookup;
    if (!strcmp(name, "vkCreateInstance")) return create_instance;
    if (!strcmp(name, "vkCreateDevice")) return create_device;
    return replacement(name) ? replacement(name) : next_instance_lookup(instance, name);
}
