"""Runs the shell steps of a composite action as a runner would: action.py FOLDER [INPUT=VALUE...]"""

import os
import re
import subprocess
import sys

import yaml

folder = sys.argv[1]
with open(f"{folder}/action.yml", encoding="utf-8") as file:
    action = yaml.safe_load(file)
inputs = {name: about["default"] for name, about in action["inputs"].items()}
inputs.update(argument.split("=", 1) for argument in sys.argv[2:])

for step in action["runs"]["steps"]:
    assert "${{" not in step["run"], "an input must reach a script as text, through env"
    environment = {"RUNNER_OS": "Linux", **os.environ, "GITHUB_ACTION_PATH": folder, "GITHUB_OUTPUT": "outputs"}
    for name, value in step.get("env", {}).items():
        environment[name] = re.sub(r"\${{ inputs\.(\S+) }}", lambda match: inputs[match[1]], value)

    shell = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    status = subprocess.run(shell, env=environment, check=False).returncode
    if status != 0:
        sys.exit(status)
