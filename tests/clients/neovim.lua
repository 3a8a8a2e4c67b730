-- A designer's session in Neovim, in a folder that holds examples/broken/wide-gap.txt.
local function codes(buffer)
  return table.concat(vim.tbl_map(function(found) return found.code end, vim.diagnostic.get(buffer)), " ")
end

local function await(buffer, wanted)
  assert(vim.wait(30000, function() return codes(buffer) == wanted end, 10),
    "wanted '" .. wanted .. "', got '" .. codes(buffer) .. "'")
end

local function ask(method, line, column)
  vim.api.nvim_win_set_cursor(0, { line, column - 1 })
  local params = vim.lsp.util.make_range_params(0, "utf-16")
  params.position, params.context = params.range.start, { diagnostics = {} }
  return select(2, next(vim.lsp.buf_request_sync(0, method, params, 30000))).result
end

local function session()
  vim.o.hidden = true
  vim.cmd("edit wide-gap.txt")
  local level = vim.api.nvim_get_current_buf()
  await(level, "unreachable-goal")
  local found = vim.diagnostic.get(level)[1]
  assert(found.lnum == 3 and found.col == 15)
  assert(ask("textDocument/hover", 4, 2).contents.value:find("gap 3, rise 0, budget 0 dashes, 3 SP left"))

  local actions = ask("textDocument/codeAction", 4, 16)
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  await(level, "")
  vim.cmd("edit!")
  await(level, "unreachable-goal")
  vim.lsp.util.apply_workspace_edit(ask("textDocument/codeAction", 4, 16)[2].edit, "utf-16")
  -- The gap is ignored, but the rules that need a way through still could not run.
  await(level, "incomplete")

  vim.api.nvim_buf_set_lines(level, 0, -1, true, { ".P.C.....G.", "####....###" })
  vim.cmd("edit .hoplint.yaml")
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { "physics: {run_speed: 50, dash: none}" })
  await(level, "unreachable-goal")
  vim.api.nvim_buf_set_lines(0, 0, -1, true, { "physics: {runspeed: 50}" })
  await(0, "settings")
  vim.api.nvim_buf_set_lines(0, 0, -1, true, {})
  await(0, "")
  await(level, "")
end

local well, fault = pcall(session)
print(well and "all well" or fault)
vim.cmd(well and "qall!" or "cquit")
