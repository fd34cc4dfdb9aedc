# Rebuilds the static site with the latest past answers, and publishes it on GitHub Pages.
name: site

on:
  schedule:
    - cron: "17 12 * * *" # by then, yesterday has ended in every time zone
  workflow_dispatch:

permissions: {}

concurrency: pages

jobs:
  # GitHub turns a schedule off after 60 days without activity. Enabling it starts the count anew.
  # This is a job apart, so that it runs even while the build fails.
  stay-scheduled:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/site.yml/enable"
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v3
      - name: Fetch the past answers
        shell: bash
        run: >-
          curl --fail --silent --show-error --retry 3
          https://raw.githubusercontent.com/willray73-sys/wordle-words/main/public/used_dated.json
          | jq --raw-output '.results[] | "\(.date) \(.word)"' > history.txt
      - run: ./build-site --history history.txt --fresh-within 7
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
