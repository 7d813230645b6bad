from passado.cli import main

main()
