name: cocsim
description: Holds a folder of Call of Cthulhu scenarios to their expectations, and says what a change did to the odds.
branding: { icon: shield, color: green }

inputs:
  path:
    description: The folder, file or glob of scenarios.
    default: .
  baseline:
    description: The commit to compare with, or "none". By default a pull request's base, or the commit before a push.
    default: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
  fail-on-change:
    description: Fail if a chance has moved from the baseline by more than this, such as 2%.
    default: ""
  options:
    description: More options for cocsim batch, such as "--trials 1e5 --png".
    default: ""
  artifact:
    description: The name to upload the report under, or "none". Each use in one workflow run needs its own.
    default: cocsim-report

outputs:
  outcome:
    description: pass, fail, undecided, refused or error.
    value: ${{ steps.gate.outputs.outcome }}
  report:
    description: The folder that holds the report, where one was written.
    value: ${{ steps.gate.outputs.report }}

runs:
  using: composite
  steps:
    - name: Build cocsim
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        if [ ! -f dist/src/cli.js ]; then
          node scripts/install.js
          node scripts/build.js --no-check
        fi

    - name: Gate the scenarios
      id: gate
      shell: bash
      env:
        COCSIM_PATH: ${{ inputs.path }}
        COCSIM_BASELINE: ${{ inputs.baseline }}
        COCSIM_FAIL_ON_CHANGE: ${{ inputs.fail-on-change }}
        COCSIM_OPTIONS: ${{ inputs.options }}
      run: node "$GITHUB_ACTION_PATH/scripts/action.js"

    - name: Upload the report
      if: ${{ !cancelled() && steps.gate.outputs.report && inputs.artifact != 'none' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.gate.outputs.report }}
