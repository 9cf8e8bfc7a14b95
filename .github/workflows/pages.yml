name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Whole runs take turns, or a later push whose tests were quicker would be overwritten.
concurrency: ${{ github.workflow }} ${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # This also builds dist/, so what is published is what was tested.
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      # GitHub does not promise the order of the turns, and an old run can be started again.
      - id: newest
        name: Find the newest commit
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha=$(gh api "repos/$GITHUB_REPOSITORY/git/ref/heads/main" --jq .object.sha)
          echo "sha=$sha" >> "$GITHUB_OUTPUT"
      - id: pages
        if: steps.newest.outputs.sha == github.sha
        uses: actions/deploy-pages@v5
