// The rule about what a scene leaves open. level/map/assumptions.c finds it while the map is read.
#include "rules/rules.h"

#define SCENE_WITH(body)                                                                           \
    "[gd_scene format=3]\n"                                                                        \
    "[sub_resource type=\"RectangleShape2D\" id=\"1\"]\n"                                          \
    "size = Vector2(128, 32)\n"                                                                    \
    "[node name=\"Level\" type=\"Node2D\"]\n"                                                      \
    "[node name=\"Start\" type=\"Marker2D\" parent=\".\"]\n"                                       \
    "position = Vector2(-24, -16)\n"                                                               \
    "[node name=\"Exit\" type=\"Marker2D\" parent=\".\"]\n"                                        \
    "position = Vector2(24, -16)\n"                                                                \
    "[node name=\"Floor\" type=\"" body "\" parent=\".\"]\n"                                       \
    "[node name=\"CollisionShape2D\" type=\"CollisionShape2D\" parent=\"Floor\"]\n"                \
    "shape = SubResource(\"1\")\n"

static void check_assumed_collision(Check *check) {
    FOR_EACH (const Problem, assumption, &check->level->assumptions) {
        check_report_range(check, assumption->range, "%s", assumption->message);
        check_advise(check, "%s", assumption->help);
    }
}

const Rule RULE_ASSUMED_COLLISION = {
    .runs = RUNS_ON_GRID,
    .check = check_assumed_collision,
    .info = {.id = "assumed-collision",
             .severity = SEVERITY_NOTE,
             .summary =
                 "The level was played on an assumption about what the player collides with.",
             .explanation =
                 "A Godot scene does not say where a script takes a body, or, without the player "
                 "in it, which physics layers stop the player. The finding says what was assumed. "
                 "A yes rests on that, and nothing that the assumption could affect is called "
                 "impossible. `source.still` and `source.collides_with` settle it. The examples "
                 "have `Start` as the spawn, `Exit` as the goal and `solid: {collision: solid}`.",
             .bad = SCENE_WITH("AnimatableBody2D"),
             .good = SCENE_WITH("StaticBody2D")},
};
