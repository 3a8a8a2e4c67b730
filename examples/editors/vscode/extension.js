// Starts `hoplint lsp`. Every file is sent to it, since the settings say which are levels.
// @ts-check
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

/** @type {LanguageClient | undefined} */
let client;

/** @returns {Promise<void>} */
exports.activate = () => {
  const command = vscode.workspace.getConfiguration("hoplint").get("path", "hoplint");
  const documentSelector = [{ scheme: "file" }, { scheme: "untitled" }];
  client = new LanguageClient("hoplint", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

/** @returns {Promise<void> | undefined} */
exports.deactivate = () => client?.stop();
