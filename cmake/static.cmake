# Links the libraries' archives in place of their shared objects. Debian calls two of them libyajl_s.a
# and libuv_a.a, which pkg-config does not know.
set(archives "")
foreach(name IN LISTS LIBRARIES_LIBRARIES)
  find_library(HOPLINT_ARCHIVE_${name} NAMES lib${name}.a lib${name}_s.a lib${name}_a.a
               HINTS ${LIBRARIES_LIBRARY_DIRS} REQUIRED)
  list(APPEND archives ${HOPLINT_ARCHIVE_${name}})
endforeach()
set_target_properties(PkgConfig::LIBRARIES PROPERTIES INTERFACE_LINK_LIBRARIES "${archives}")

# Unused parts are dropped, since libuv's look-ups of users and hosts would load shared objects.
add_link_options(-static LINKER:--gc-sections)
