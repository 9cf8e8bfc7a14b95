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
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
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
      - id: site
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v5
      - name: Add the site's address, for the picture that chats show
        if: github.ref == 'refs/heads/main'
        env:
          ADDRESS: ${{ steps.site.outputs.base_url }}
        run: python3 build.py --address "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - name: Gather a release's files
        if: github.ref_type == 'tag'
        run: |
          mkdir release
          cp dist/poker-squares*.html dist/*.whl release/
          (cd dist/site && zip -qr ../../release/poker-squares-site.zip .)
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: release/

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
          path: release
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's own page exists already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber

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
