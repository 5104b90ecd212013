# Jansson's own CMake file asks the compiler some fifty questions, which under Emscripten takes a
# minute. Every GCC or Clang with C11 gives the answers that are set here.
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 1)
set(json_have_atomic_builtins 1)
set(json_have_sync_builtins 1)
configure_file("${JANSSON_SOURCE_DIR}/src/jansson_config.h.in" jansson/include/jansson_config.h @ONLY)
configure_file("${JANSSON_SOURCE_DIR}/src/jansson.h" jansson/include/jansson.h COPYONLY)
file(CONFIGURE OUTPUT jansson/include/jansson_private_config.h CONTENT "#include <stdint.h>\n")

# Jansson 2.14's reader ignores a failure to grow its token buffer. It then drops a byte of the text,
# and if that is a closing quote, it overruns the heap. No caller can prevent this, so json_loadb is
# compiled from a copy in which the buffer first grows to the length of the whole text, or fails.
set(original "${JANSSON_SOURCE_DIR}/src/load.c")
set(mended "${PROJECT_BINARY_DIR}/jansson/mended_load.c")
set(opening "if (lex_init(&lex, buffer_get, flags, (void *)&stream_data))\n        return NULL;\n")
set(growth [[
    if (strbuffer_append_bytes(&lex.saved_text, buffer, buflen)) {
        lex_close(&lex);
        return NULL;
    }
    strbuffer_clear(&lex.saved_text);
]])

file(READ "${original}" source)
string(FIND "${source}" "${opening}" place)
if(place EQUAL -1)
  message(FATAL_ERROR "${original} is not that of Jansson 2.14.")
endif()
string(REPLACE "${opening}" "${opening}${growth}" source "${source}")
file(WRITE "${mended}.new" "${source}")
configure_file("${mended}.new" "${mended}" COPYONLY)

file(GLOB sources "${JANSSON_SOURCE_DIR}/src/*.c")
list(FILTER sources EXCLUDE REGEX "/load\\.c$")
add_library(jansson STATIC ${sources} "${mended}")
target_include_directories(jansson PRIVATE "${PROJECT_BINARY_DIR}/jansson/include" "${JANSSON_SOURCE_DIR}/src")
target_compile_options(jansson PRIVATE -w -Os)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_ATOMIC_BUILTINS)
if(NOT WIN32)
  target_compile_definitions(jansson PRIVATE HAVE_UNISTD_H HAVE_SYS_TYPES_H HAVE_SYS_TIME_H
    HAVE_SCHED_H HAVE_SCHED_YIELD HAVE_GETTIMEOFDAY HAVE_GETPID)
endif()
if(CMAKE_SYSTEM_NAME MATCHES "Emscripten|Linux")
  target_compile_definitions(jansson PRIVATE HAVE_ENDIAN_H)
endif()
