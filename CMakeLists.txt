cmake_minimum_required(VERSION 3.18)
project(earshot_chess C)

set(JANSSON_SOURCE_DIR "" CACHE PATH "Jansson's unpacked source; `npm run build` fetches it")
option(EARSHOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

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
  add_compile_options(-g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()

set(JANSSON_BUILD_DOCS OFF CACHE BOOL "")
set(JANSSON_EXAMPLES OFF CACHE BOOL "")
set(JANSSON_INSTALL OFF CACHE BOOL "")
set(JANSSON_WITHOUT_TESTS ON CACHE BOOL "")
set(USE_URANDOM OFF CACHE BOOL "")
# Jansson 2.14 asks for a CMake older than CMake 4 accepts.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
add_subdirectory("${JANSSON_SOURCE_DIR}" jansson EXCLUDE_FROM_ALL)
target_compile_options(jansson PRIVATE -w -Os)

add_compile_options(-Wall -Wextra -Werror)
add_subdirectory(engine)

if(EMSCRIPTEN)
  add_subdirectory(wasm-bridge)
else()
  enable_testing()
  add_subdirectory(tests/engine)
endif()
