name: Signoff
description: Signs a pull request off only when the tests that the project had still pass, and the source does not game them.

inputs:
  command:
    description: verify, which needs no model, or review, which needs a provider's key in the step's env.
    default: verify
  args:
    description: More flags for the command, quoted as in a shell. Nothing in them is expanded.
    default: ''
  task:
    description: For review, what the change was meant to do. By default the commit messages say.
    default: ''
  base:
    description: The git ref to compare with. By default the pull request's base, or the commit before a push.
    default: ''
  working-directory:
    description: The project's folder.
    default: .
  approval-label:
    description: Adding this label to the pull request approves its changed tests and suspicious source, until the next push.
    default: signoff-approved
  token:
    description: Only for fetching the history that a shallow clone lacks. Read permission is enough.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install Signoff
      shell: bash
      run: npm run --silent --prefix "$GITHUB_ACTION_PATH" build

    - name: Set up the sandbox
      shell: bash
      run: if [ "$RUNNER_OS" = Linux ]; then bash "$GITHUB_ACTION_PATH/scripts/setup-sandbox.sh"; fi

    - name: Find the base
      id: base
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        GIVEN_BASE: ${{ inputs.base }}
        PULL_REQUEST_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_REQUEST_HEAD: ${{ github.event.pull_request.head.sha }}
        MERGE_GROUP_BASE: ${{ github.event.merge_group.base_sha }}
        BEFORE_PUSH: ${{ github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        FETCH_TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/find-base.sh"

    - name: Judge the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        COMMAND: ${{ inputs.command }}
        ARGS: ${{ inputs.args }}
        TASK: ${{ inputs.task }}
        BASE: ${{ steps.base.outputs.commit }}
        APPROVAL_LABEL: ${{ inputs.approval-label }}
        EVENT_ACTION: ${{ github.event.action }}
        EVENT_LABEL: ${{ github.event.label.name }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/judge.sh"
