name: Verify submissions

# Not pull_request_target: a stranger's bundle must meet no secret and no token that can write.
on:
  pull_request:
    paths: [leaderboard/entries/*.json]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - name: Check out the verifier and the official tasks, as they are before this change
        uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: official
          persist-credentials: false
      - name: Check out the proposed entries
        uses: actions/checkout@v5
        with:
          path: proposed
          sparse-checkout: leaderboard/entries
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install
        working-directory: official
        run: pip install --requirement requirements.lock && pip install --no-deps .
      - name: Verify each new or changed entry
        run: official/.github/workflows/verify-entries.sh official/leaderboard/entries proposed/leaderboard/entries
