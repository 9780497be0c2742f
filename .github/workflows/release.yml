# Pushing the tag vX.Y.Z makes a release with the built package attached.
name: Release
on:
  push:
    tags: ["v*.*.*"]
permissions:
  contents: read
jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - name: Check the tag against package.json
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm test
        # With CI set, the tests would insist on Chromium, Firefox and actionlint, which .ci/run installs.
        env: { CI: "" }
      - run: npm pack
      - name: Try the package
        run: |
          npm install --global ./cocsim-*.tgz
          cocsim batch examples --trials 100000 --png --out "$RUNNER_TEMP/report"
      - uses: actions/upload-artifact@v7
        with: { name: package, path: cocsim-*.tgz, if-no-files-found: error }
  release:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { name: package }
      - run: gh release create "$GITHUB_REF_NAME" ./cocsim-*.tgz --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
