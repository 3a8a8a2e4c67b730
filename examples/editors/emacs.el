;;; Add this to init.el. Eglot comes with Emacs 29, and is a package before that.  -*- lexical-binding: t -*-

(define-derived-mode hoplint-mode text-mode "Level"
  "Major mode for platformer levels."
  (setq-local comment-start ";")
  (setq truncate-lines t))

;; Put the patterns of your own levels here.
(add-to-list 'auto-mode-alist '("\\(\\.lvl\\|\\.level\\|/levels/.*\\.txt\\)\\'" . hoplint-mode))

;; Maps from Tiled, LDtk and Godot.
(add-to-list 'auto-mode-alist '("\\.\\(tmx\\|tmj\\|world\\|ldtk\\|tscn\\)\\'" . hoplint-mode))

(with-eval-after-load 'eglot
  (add-to-list 'eglot-server-programs '(hoplint-mode "hoplint" "lsp")))
(add-hook 'hoplint-mode-hook #'eglot-ensure)
