name: hoplint
description: Lints platformer levels, and annotates the findings. For Linux and macOS runners.
branding:
  icon: check-circle
  color: green
inputs:
  paths:
    description: The files and folders to lint, one a line, from the root of the workspace.
    default: .
  fail-on:
    description: The least severity that fails the step, of never, note, warning and error.
    default: error
  args:
    description: Further arguments of `hoplint check`, one a line, such as --baseline=known.json.
    default: ""
outputs:
  program:
    description: The path of hoplint, for later steps.
    value: ${{ steps.build.outputs.program }}
runs:
  using: composite
  steps:
    - id: build
      name: Build hoplint
      shell: bash
      run: |
        if [ "$RUNNER_OS" = Windows ]; then
          echo "::error::The hoplint action needs a Linux or macOS runner."
          exit 2
        fi
        "$GITHUB_ACTION_PATH/dev" build
        echo "program=$GITHUB_ACTION_PATH/build/hoplint" >>"$GITHUB_OUTPUT"
    - name: Lint the levels
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ARGS: ${{ inputs.args }}
      run: |
        arguments=(check --format github --fail-on "$INPUT_FAIL_ON")
        while IFS= read -r line; do
          [ -z "$line" ] || arguments+=("$line")
        done <<<"$INPUT_ARGS"$'\n--\n'"$INPUT_PATHS"
        "$GITHUB_ACTION_PATH/build/hoplint" "${arguments[@]}"
