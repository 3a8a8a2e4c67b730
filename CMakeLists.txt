cmake_minimum_required(VERSION 3.18)
project(hoplint VERSION 0.1.0 LANGUAGES C DESCRIPTION "Linter for platformer levels")

option(HOPLINT_TESTS "Build the tests, which need cmocka" OFF)
option(HOPLINT_ASSERTIONS "Check invariants, as the tests and the fuzzers do" OFF)
option(HOPLINT_WERROR "Treat warnings as errors" OFF)
option(HOPLINT_STATIC "Link every library into the program, on Linux" OFF)
set(HOPLINT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A script must give the same bits on every machine, so no multiply and add may be fused.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla)
add_compile_definitions(_GNU_SOURCE HOPLINT_VERSION="${PROJECT_VERSION}")
if(HOPLINT_ASSERTIONS)
  add_compile_options(-UNDEBUG)
endif()
if(HOPLINT_WERROR)
  add_compile_options(-Werror)
endif()
if(HOPLINT_SANITIZE)
  add_compile_options(-fsanitize=${HOPLINT_SANITIZE} -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=${HOPLINT_SANITIZE})
  if(HOPLINT_SANITIZE MATCHES address)
    add_compile_definitions(HOPLINT_SANITIZE)
  endif()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 yajl>=2 jansson>=2.13 libutf8proc
                  libpcre2-8 expat zlib libzstd libuv>=1.44)

# YAJL's own yajl.pc, which Homebrew keeps, names the folder of its headers and not the one above.
foreach(folder IN LISTS LIBRARIES_INCLUDE_DIRS)
  if(folder MATCHES "^(.*)/yajl$")
    set_property(TARGET PkgConfig::LIBRARIES APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_MATCH_1})
  endif()
endforeach()
if(HOPLINT_STATIC)
  include(cmake/static.cmake)
endif()

# Builds the files that match a pattern into the program, as the table that a header declares.
function(embed output pattern header type name)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${output} -DHEADER=${header} -DTYPE=${type}
            -DNAME=${name} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} cmake/embed.cmake
    VERBATIM)
endfunction()

embed(presets.c rules/*.yaml config/presets.h Preset PRESET)
embed(page_files.c src/output/page/*.* output/page_files.h PageFile PAGE_FILE)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(REMOVE_ITEM library_sources ${command_sources})

add_library(hoplint_core STATIC ${library_sources} presets.c page_files.c)
target_include_directories(hoplint_core PUBLIC src)
target_link_libraries(hoplint_core PUBLIC PkgConfig::LIBRARIES Threads::Threads m)

add_executable(hoplint ${command_sources})
target_link_libraries(hoplint PRIVATE hoplint_core)

include(cmake/platform.cmake OPTIONAL)
if(NOT CMAKE_CROSSCOMPILING)
  include(cmake/install.cmake)
endif()

if(HOPLINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
elseif(MINGW)
  # The suites run on Linux, but the game that they have hoplint.exe play is a Windows program.
  add_executable(engine-game EXCLUDE_FROM_ALL tests/game/engine_game.c)
  target_link_libraries(engine-game PRIVATE hoplint_core)
endif()
