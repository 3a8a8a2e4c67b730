# What the program needs on one system only.
if(MINGW)
  # Microsoft's printf and strtod are older than C99, and round in another way.
  target_compile_definitions(hoplint_core PUBLIC __USE_MINGW_ANSI_STDIO=1 WIN32_LEAN_AND_MEAN NOGDI
                                                 _WIN32_WINNT=0x0602)
  # Its isfinite() has a branch for floats, which gcc warns of even where it is not taken.
  target_compile_options(hoplint_core PUBLIC -Wno-float-conversion)
  # The main thread gets as much stack as on Linux.
  target_link_options(hoplint PRIVATE LINKER:--stack,8388608)
  target_link_libraries(hoplint_core PUBLIC advapi32)
elseif(APPLE)
  # These are for C++, where a constant of an enum is not an int. Newer clangs give them for C too.
  target_compile_options(hoplint_core PUBLIC -Wno-enum-float-conversion -Wno-enum-enum-conversion)
endif()
