# Rebuilds the static site with the latest past answers, and publishes it on GitHub Pages.
name: site

on:
  schedule:
    - cron: "17 12 * * *" # by then, yesterday has ended in every time zone
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v2
      - name: Fetch the past answers
        shell: bash
        run: >-
          curl --fail --silent --show-error --retry 3
          https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json
          | jq --raw-output '.results[] | "\(.date) \(.word)"' > history.txt
      - run: ./build-site --history history.txt
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
