# For a game's FetchContent or add_subdirectory: gives mien::mien and mien_compile().
# Mien itself is built, tested and installed with Meson.
cmake_minimum_required(VERSION 3.21...3.25)
project(mien LANGUAGES C)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS runtime/src/*.c)
list(FILTER sources EXCLUDE REGEX "/runtime/src/tools/[^/]*$")
add_library(mien STATIC ${sources})
add_library(mien::mien ALIAS mien)
target_include_directories(mien PUBLIC runtime/include PRIVATE runtime/src)
target_compile_features(mien PRIVATE c_std_99)
# A unity build could put code ahead of the pragmas in exact.h.
set_target_properties(mien PROPERTIES
  C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)

# These come after the game's own flags, so the game may use fast-math.
if(MSVC)
  target_compile_options(mien PRIVATE /fp:precise /FI${PROJECT_SOURCE_DIR}/runtime/src/exact.h)
else()
  target_compile_options(mien PRIVATE -ffp-contract=off -fno-fast-math)
endif()

# The command is built from these same sources, for the machine that runs the build, and only if a
# target uses mien_compile().
set(MIEN_PROGRAM "" CACHE FILEPATH "A mien command to use in place of building one")
set(MIEN_PROGRAM_BUILDTYPE release CACHE STRING "Meson's buildtype for the mien command")
find_program(MIEN_MESON meson)
if(NOT MIEN_PROGRAM AND MIEN_MESON)
  include(ExternalProject)
  set(prefix "${PROJECT_BINARY_DIR}/program")
  # A new revision or an edit must rebuild the command, or its blobs might not suit the runtime.
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS
    analysis/* cli/* compiler/* playtest/* runtime/include/* runtime/src/* models/library/*)
  ExternalProject_Add(mien-program
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    PREFIX "${prefix}"
    CONFIGURE_COMMAND "${CMAKE_COMMAND}" -E rm -rf <BINARY_DIR>/meson-private
    COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CFLAGS --unset=LDFLAGS
      "${MIEN_MESON}" setup <BINARY_DIR> <SOURCE_DIR> --prefix=<INSTALL_DIR>
      --buildtype=${MIEN_PROGRAM_BUILDTYPE} -Deditor=disabled -Dtests=disabled
    BUILD_COMMAND "${CMAKE_COMMAND}" -E env --unset=DESTDIR
      "${MIEN_MESON}" install -C <BINARY_DIR> --quiet
    BUILD_BYPRODUCTS "${prefix}/bin/mien"
    INSTALL_COMMAND ""
    EXCLUDE_FROM_ALL ON)
  ExternalProject_Add_StepDependencies(mien-program build ${inputs})
  set_target_properties(mien-program PROPERTIES MIEN_PROGRAM "${prefix}/bin/mien")
endif()

include(packaging/cmake/mien-compile.cmake)
