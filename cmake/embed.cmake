# Writes FILES to OUTPUT as the table of TYPE that HEADER declares: NAMEs, and NAME_COUNT.
set(texts "")
set(table "")
set(count 0)
foreach(file IN LISTS FILES)
  get_filename_component(name "${file}" NAME_WE)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND texts "static const char TEXT_${count}[] = {${bytes} 0};\n")
  string(APPEND table "    {\"${name}\", TEXT_${count}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"\n${texts}"
  "const ${TYPE} ${NAME}S[] = {\n${table}};\nconst int32_t ${NAME}_COUNT = ${count};\n")
