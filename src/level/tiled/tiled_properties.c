#include "level/tiled/tiled_properties.h"

typedef struct {
    const TiledFile *file;
    Properties properties;
} Collector;

static void add_members(Collector *collector, const XmlElement *owner, const char *prefix);

// A value of several lines is the element's text.
static const char *value_of(const TiledFile *file, const XmlElement *element) {
    const char *value = tiled_file_text(file, element, "value", NULL);
    if (value) return value;

    char *text = NEW_ARRAY(file->arena, char, element->text.length + 1);
    for (size_t from = 0, to = 0; from < element->text.length; from++)
        if (element->text.bytes[from] != '\r') text[to++] = element->text.bytes[from];
    return text;
}

static void add_value(Collector *collector, const XmlElement *element, const char *name) {
    const TiledFile *file = collector->file;
    if (!element->first_child)
        PUSH(file->arena, &collector->properties,
             (Property){.name = name, .value = value_of(file, element)});

    add_members(collector, element, name);
    FOR_EACH_CHILD (item, element, "item")
        add_value(collector, item, name);
}

static void add_members(Collector *collector, const XmlElement *owner, const char *prefix) {
    const TiledFile *file = collector->file;
    FOR_EACH_CHILD (list, owner, "properties")
        FOR_EACH_CHILD (property, list, "property") {
            const size_t copies = prefix ? strlen(prefix) / sizeof(Property) : 0;
            if (!tiled_file_spend(file, property->range, TILED_PARTS, 1 + (int64_t)copies)) return;

            const char *name = tiled_file_text(file, property, "name", "");
            if (prefix) name = text_format(file->arena, "%s.%s", prefix, name);
            add_value(collector, property, name);
        }
}

Properties tiled_properties_read(const TiledFile *file, const XmlElement *element) {
    Collector collector = {.file = file};
    add_members(&collector, element, NULL);
    return collector.properties;
}

static const Property *find(const Properties *properties, const char *name) {
    FOR_EACH (const Property, property, properties)
        if (strcmp(property->name, name) == 0) return property;
    return NULL;
}

Properties tiled_properties_merge(const TiledFile *file, Range range, Properties own,
                                  Properties inherited) {
    // Each of `inherited` is compared with all of `own`, which is far cheaper than a copy.
    enum { COMPARISONS_IN_A_PART = 64 };
    const int64_t comparisons = (int64_t)own.count * inherited.count;
    const int64_t parts = own.count + inherited.count + comparisons / COMPARISONS_IN_A_PART;
    if (!tiled_file_spend(file, range, TILED_PARTS, parts) || inherited.count == 0) return own;
    if (own.count == 0) return inherited;

    Properties merged = own;
    UNSHARE(file->arena, &merged);
    FOR_EACH (const Property, property, &inherited)
        if (!find(&own, property->name)) PUSH(file->arena, &merged, *property);
    return merged;
}

static bool is_one_way(const char *text) {
    static const char *const SPELLINGS[] = {"oneway", "one_way", "one-way", "one way"};
    for (int32_t i = 0; text && i < COUNT_OF(SPELLINGS); i++)
        if (slice_is_caseless(slice_of(text), SPELLINGS[i])) return true;
    return false;
}

bool tiled_properties_say_one_way(const Properties *properties, const char *name,
                                  const char *class_name, bool fallback) {
    FOR_EACH (const Property, property, properties) {
        if (!is_one_way(property->name)) continue;
        const Slice value = slice_of(property->value);
        return slice_is_caseless(value, "true") || slice_is(value, "1");
    }
    return fallback || is_one_way(name) || is_one_way(class_name);
}
