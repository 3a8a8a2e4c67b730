pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources} fuzz/targets.c fuzz/map_targets.c fuzz/reading.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC hoplint_core PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC PROJECT_DIR="${PROJECT_SOURCE_DIR}"
                                               BINARY_DIR="${PROJECT_BINARY_DIR}")
target_compile_options(test_support PUBLIC -Wno-unused-parameter -Wno-conversion)

# The suites that `./dev wine` runs against hoplint.exe.
add_custom_target(cli-suites)

# Each FOLDER/NAME_test.c is one suite.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(suite IN LISTS suites)
  string(REGEX REPLACE "(.*)/(.*)_test.c" "\\1-\\2" name ${suite})
  add_executable(${name} ${suite})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  if(name MATCHES "^cli-")
    add_dependencies(cli-suites ${name})
  endif()
endforeach()

# A game for the tests and the benchmark to play.
add_executable(engine-game game/engine_game.c)
target_link_libraries(engine-game PRIVATE test_support)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
add_executable(bench ${bench_sources})
target_link_libraries(bench PRIVATE test_support)
add_dependencies(bench engine-game)

# Without libFuzzer its entry point is still compiled, so that it keeps up with the code.
if(HOPLINT_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzz/fuzzer.c)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzzer OBJECT fuzz/fuzzer.c)
endif()
target_link_libraries(fuzzer PRIVATE test_support)
