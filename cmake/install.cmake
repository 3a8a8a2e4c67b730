# What `cmake --install` puts in place, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

# The manual page and the completions come from the built program, at install time.
function(install_output folder name)
  set(file ${PROJECT_BINARY_DIR}/generated/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/generated)
  list(JOIN ARGN " " arguments)
  install(CODE "
    file(REMOVE \"${file}\")
    execute_process(COMMAND \"$<TARGET_FILE:hoplint>\" ${arguments} OUTPUT_FILE \"${file}\"
                    RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR \"hoplint ${arguments} failed: \${status}\")
    endif()")
  install(FILES ${file} DESTINATION ${folder})
endfunction()

# zsh looks in site-functions, except under Debian's /usr. The prefix is known only at install time.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "/usr/?$" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()]])

install(TARGETS hoplint)
install_output(${CMAKE_INSTALL_MANDIR}/man1 hoplint.1 man)
install_output(${CMAKE_INSTALL_DATADIR}/bash-completion/completions hoplint completions bash)
install_output(${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder} _hoplint completions zsh)
install_output(${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d hoplint.fish completions fish)
install(FILES schema/hoplint.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/hoplint)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Naming the one component gives cpack a manifest of its own. Otherwise it would write over that of
# `sudo cmake --install`, which belongs to root.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} hoplint Unspecified /)
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hoplint project")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Plays levels through a tick-exact engine, and reports what would go wrong.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
