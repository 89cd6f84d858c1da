# The manual and the API reference as one site: `mkdocs build --strict`, or `mkdocs serve`.
site_name: calcio-zona
site_description: An unofficial rules engine and referee for Calcio Zona Action
copyright: Calcio Zona Action is by Sergio Fersini and SerferGiochi. This project is unofficial.
site_dir: dist/docs
use_directory_urls: false # so that the pages also open from a folder
exclude_docs: |
  *.py
  __pycache__/
hooks: [docs/site_pages.py]
watch: [src, examples]

nav:
  - Start: index.md
  - For players:
      - first-match.md
      - disputes.md
      - web.md
      - The companion: companion.md
      - notation.md
      - commands.md
      - files.md
      - Rulebook: rulebook.md
      - In italiano:
          - Guida: guida.md
          - Regolamento: regolamento.md
  - For owners of the box:
      - your-box.md
  - For programmers:
      - library.md
      - your-rules.md
      - bots.md
      - simulation.md
      - rl.md
      - testing.md
      - The project:
          - architecture.md
          - speed.md
          - site.md
  # docs/site_pages.py adds the API reference here.

validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn

theme:
  name: material
  font: false # or else every page would fetch its fonts from Google
  icon:
    logo: material/soccer
  palette:
    - media: "(prefers-color-scheme: light)"
      primary: teal
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
  features: [navigation.tabs, navigation.tabs.sticky, navigation.sections, content.code.copy]
extra_css: [manual.css]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } # as GitHub's

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            docstring_section_style: list
            extensions: [griffe_inherited_docstrings]
            filters: ["!^_"]
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            show_symbol_type_heading: true
            signature_crossrefs: true
