"""validate.py SCHEMA FILE...: checks JSON or YAML files against a JSON Schema."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema: str, *paths: str) -> None:
    for path in paths:
        load = json.loads if path.endswith(".json") else yaml.safe_load
        jsonschema.validate(load(Path(path).read_text()), json.loads(Path(schema).read_text()))


if __name__ == "__main__":
    main(*sys.argv[1:])
