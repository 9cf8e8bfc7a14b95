name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Whole runs take turns, or a later push whose tests were quicker would be overwritten.
concurrency: ${{ github.workflow }} ${{ github.ref }}

jobs:
  engine:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python build.py test tests/engine -n auto

  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.site.outputs.address }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(PYTHONPATH=engine python3 -c 'import poker_squares as ps; print(ps.__version__)')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but __version__ is $version."
            exit 1
          fi
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # This also builds dist/, so what is published is what was tested.
      - run: .ci/run
      # A fork may have no Pages, and is then only tested. Any other failure is a fault.
      - id: site
        name: Find the site's address
        if: github.ref == 'refs/heads/main'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if answer=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url 2>&1); then
            echo "address=$answer" >> "$GITHUB_OUTPUT"
          elif [[ $answer == *"HTTP 404"* ]]; then
            echo "::notice::Pages is not set up, so the site is not published."
          else
            echo "$answer"
            exit 1
          fi
      - name: Add the site's address, for the picture that chats show
        if: steps.site.outputs.address
        env:
          ADDRESS: ${{ steps.site.outputs.address }}
        run: python3 build.py --address "$ADDRESS"
      - if: steps.site.outputs.address
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - name: Gather a release's files
        if: github.ref_type == 'tag'
        run: |
          mkdir release
          cp dist/poker-squares*.html dist/*.whl release/
          (cd dist/site && zip -qr ../../release/poker-squares-site.zip .)
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: release
          path: release/

  release:
    if: github.ref_type == 'tag'
    needs: [engine, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
          path: release
      - name: Attach the files, and then publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's own page exists already.
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
          gh release edit "$GITHUB_REF_NAME" --draft=false

  publish:
    if: needs.test.outputs.address
    needs: [engine, test]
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
