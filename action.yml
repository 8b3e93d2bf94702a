name: devcheck
description: Find host/device misuse of types and memory in CUDA, HIP, OpenMP, SYCL and OpenCL
branding:
  icon: cpu
  color: red

inputs:
  paths:
    description: Files and folders to check, one on each line; folders include their .cl and .py files
    default: .
  args:
    description: More options, separated by spaces or line breaks
    default: ""
  format:
    description: The output format; `github` annotates the pull request
    default: github
  output:
    description: A file for the report, in place of the log
    default: ""
  ir:
    description: Set to `true` to read .ll and .bc files, which installs llvmlite
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    # With `update-environment: false` nothing sets LD_LIBRARY_PATH, and outside a hosted runner's
    # /opt/hostedtoolcache this Python finds `libpython` only through that. Each step sets its own.
    # Inputs reach the scripts through the environment, so that none is ever read as shell code.
    - name: Install devcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        EXTRAS: ${{ inputs.ir == 'true' && '[ir]' || '' }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -I -m venv "$RUNNER_TEMP/devcheck"
        programs=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/devcheck/$programs/pip" install --quiet "$GITHUB_ACTION_PATH$EXTRAS"
    - name: Run devcheck
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_FORMAT: ${{ inputs.format }}
        INPUT_OUTPUT: ${{ inputs.output }}
      run: |
        words=(--format "$INPUT_FORMAT")
        if [ -n "$INPUT_OUTPUT" ]; then words+=(--output "$INPUT_OUTPUT"); fi
        while IFS= read -r path; do
          if [ -n "$path" ]; then words+=("$path"); fi
        done <<< "$INPUT_PATHS"
        read -r -a more <<< "${INPUT_ARGS//$'\n'/ }"
        export LD_LIBRARY_PATH="${PYTHON%/*}/../lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        programs=$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin)
        "$RUNNER_TEMP/devcheck/$programs/devcheck" "${words[@]}" "${more[@]}"
