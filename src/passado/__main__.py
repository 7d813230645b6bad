from passado.lab.worker import main

main()
