from casino_tui.app.process import without_collections

with without_collections():
    from casino_tui.app.main import main

if __name__ == "__main__":
    main()
