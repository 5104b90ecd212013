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

get_target_property(sources jansson SOURCES)
list(FILTER sources EXCLUDE REGEX "/load\\.c$")
set_property(TARGET jansson PROPERTY SOURCES ${sources} "${mended}")
target_include_directories(jansson PRIVATE "${JANSSON_SOURCE_DIR}/src")
