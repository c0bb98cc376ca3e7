from casino_tui.cli import main

main()
