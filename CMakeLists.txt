cmake_minimum_required(VERSION 3.18)
project(earshot_chess C)

set(JANSSON_SOURCE_DIR "" CACHE PATH "Jansson's unpacked source; `npm run build` fetches it")
option(EARSHOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(EARSHOT_FUZZ "Build only the libFuzzer targets; needs Clang and EARSHOT_SANITIZE" OFF)

if(NOT EXISTS "${JANSSON_SOURCE_DIR}/CMakeLists.txt")
  message(FATAL_ERROR "Pass -DJANSSON_SOURCE_DIR=<folder with Jansson's source>.")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O3 -DNDEBUG")
# Keeps the builder's folders out of the binaries.
add_compile_options("-ffile-prefix-map=${CMAKE_SOURCE_DIR}=." "-ffile-prefix-map=${JANSSON_SOURCE_DIR}=jansson")

if(EMSCRIPTEN)
  add_compile_options(-flto -mbulk-memory -msign-ext -msimd128)
  add_link_options(-flto -mbulk-memory -msign-ext -msimd128)
endif()

if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mpopcnt)
endif()
if(NOT EMSCRIPTEN AND NOT EARSHOT_SANITIZE)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(EARSHOT_SANITIZE)
  add_compile_options(-g1 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()

include(engine/jansson.cmake)

add_compile_options(-Wall -Wextra -Werror)

if(EMSCRIPTEN)
  add_subdirectory(engine)
  add_subdirectory(wasm-bridge)
elseif(EARSHOT_FUZZ)
  add_subdirectory(engine EXCLUDE_FROM_ALL)
  add_subdirectory(tests/fuzz)
else()
  enable_testing()
  add_subdirectory(engine)
  add_subdirectory(tests/engine)
  add_subdirectory(tests/fuzz)
  # Never built: without it, clang-tidy and editors would guess these files' flags.
  file(GLOB bridge_sources CONFIGURE_DEPENDS wasm-bridge/*.c)
  add_library(bridge OBJECT EXCLUDE_FROM_ALL ${bridge_sources})
  target_link_libraries(bridge PRIVATE earshot)
endif()
