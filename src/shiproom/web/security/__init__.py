"""Who may send what: origins, cookies, the host key, and limits on guessing and on new rooms."""
