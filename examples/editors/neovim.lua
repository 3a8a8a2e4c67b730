-- Add this to init.lua. Files that are not levels stay quiet, so the patterns can be wide; add
-- those of any source files that hold levels.
local client
vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
  pattern = {
    "*.lvl", "*.level", "*.txt", "*.yaml", "*.yml", "*.json",
    "*.tmx", "*.tmj", "*.world", "*.ldtk", "*.tscn", "*.csv",
  },
  callback = function(event)
    local config = { name = "hoplint", cmd = { "hoplint", "lsp" }, root_dir = vim.fn.getcwd() }
    if vim.lsp.start then
      vim.lsp.start(config, { bufnr = event.buf })
    else -- Neovim 0.7
      client = client or vim.lsp.start_client(config)
      vim.lsp.buf_attach_client(event.buf, client)
    end
  end,
})
