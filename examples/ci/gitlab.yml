# A job for .gitlab-ci.yml, for a game that has hoplint as a submodule at tools/hoplint.
levels:
  image: debian:12
  variables:
    GIT_SUBMODULE_STRATEGY: normal
  script:
    - tools/hoplint/dev build
    - tools/hoplint/build/hoplint check levels --format gitlab --output quality.json --fail-on never
    - tools/hoplint/build/hoplint check levels --format junit --output junit.xml || true
    - tools/hoplint/build/hoplint check levels
  artifacts:
    when: always
    reports:
      codequality: quality.json
      junit: junit.xml
