// XML as a tree.
#include "base/xml_tree.h"
#include "support/support.h"

static const XmlElement *tree_of(const char *text) {
    const Source source = source_make(arena, "a.xml", slice_of(text));
    const XmlElement *root = xml_tree_parse(arena, &source, &(Problem){0});
    assert_non_null(root);
    return root;
}

static const char *fault_of(const char *text) {
    const Source source = source_make(arena, "a.xml", slice_of(text));
    Problem problem = {0};
    assert_null(xml_tree_parse(arena, &source, &problem));
    const Position at = source_position(&source, problem.range.start);
    return text_format(arena, "%d:%d %s", at.line, at.column, problem.message);
}

static void elements_and_attributes_know_their_place(void **state) {
    const XmlElement *root = tree_of("<a><b x = '1\"' xx=\"é &amp;&#33;\"/><c/><b/></a>");
    const XmlElement *first = xml_tree_child(root, "b");
    assert_int_equal(first->range.start, 3);
    assert_true(slice_is(xml_tree_attribute(first, "x")->value, "1\""));
    assert_int_equal(xml_tree_attribute(first, "x")->range.start, 10);
    assert_true(slice_is(xml_tree_attribute(first, "xx")->value, "é &!"));

    assert_int_equal(xml_tree_next(first)->attributes.count, 0);
    assert_null(xml_tree_next(xml_tree_next(first)));
    assert_null(xml_tree_attribute(xml_tree_child(root, "d"), "x"));
}

static void text_is_borrowed_where_it_can_be(void **state) {
    const char *text = "<a>\r\n1,\r\n2\n</a>";
    assert_true(tree_of(text)->verbatim);
    assert_ptr_equal(tree_of(text)->text.bytes, text + 3);
    assert_true(slice_is(tree_of(text)->text, "\r\n1,\r\n2\n"));

    const XmlElement *decoded = tree_of("<a>1&lt;<!-- no -->2<![CDATA[&]]></a>");
    assert_false(decoded->verbatim);
    assert_true(slice_is(decoded->text, "1<2&"));
}

static void no_entity_is_expanded(void **state) {
    assert_contains(fault_of("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>"), "not expanded");
    assert_contains(fault_of("<!DOCTYPE a [<!ENTITY e SYSTEM 'b.txt'>]><a/>"), "not expanded");
    assert_contains(fault_of("<!DOCTYPE a SYSTEM 'a.dtd'><a>&e;</a>"), "not expanded");
    assert_contains(fault_of("<!DOCTYPE a SYSTEM 'a.dtd'><a b='&e;'/>"), "not expanded");
    assert_contains(fault_of("<a>&e;</a>"), "undefined entity");

    // Early versions of Tiled wrote such a line.
    assert_true(slice_is(tree_of("<!DOCTYPE map SYSTEM 'map.dtd'><map/>")->name, "map"));
}

static void faults_have_a_place(void **state) {
    assert_string_equal(fault_of("<a>\n <b></a>"), "2:7 not valid XML: mismatched tag");
    assert_string_equal(fault_of("<a>\n"), "2:1 not valid XML: the text ends too early");

    Buffer deep = {.arena = arena};
    for (int i = 0; i <= 1000; i++)
        buffer_puts(&deep, "<a>");
    assert_contains(fault_of(buffer_text(&deep)), "1:3001 the XML is nested past the limit");
}

static void only_tags_count_toward_the_limits(void **state) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < 10000; i++)
        buffer_printf(&text, " n%d=''", i);
    const char *names = buffer_text(&text);

    assert_int_equal(tree_of(text_format(arena, "<n0%s/>", names))->attributes.count, 10000);
    assert_string_equal(fault_of(text_format(arena, "<a>\n<b%s/></a>", names)),
                        "2:1 the XML is past the limit of 10,000 different names");
    assert_contains(fault_of(text_format(arena, "<!DOCTYPE a SYSTEM '<!--'><a%s/>", names)),
                    "different names");
    tree_of(text_format(arena, "<a b=\">%s\"><!-- <c%s> --><![CDATA[<c%s>]]><?c%s?>%s</a>", names,
                        names, names, names, names));

    Buffer many = {.arena = arena};
    buffer_puts(&many, "<a>");
    for (int i = 0; i < 4500000; i++)
        buffer_puts(&many, "<b/>");
    assert_contains(fault_of(buffer_text(&many)), "1:18000000 the XML is past the limit of 4.5");
}

RUN_TESTS(TEST(elements_and_attributes_know_their_place), TEST(text_is_borrowed_where_it_can_be),
          TEST(no_entity_is_expanded), TEST(faults_have_a_place),
          TEST(only_tags_count_toward_the_limits))
