[M2] (Frog Pond 1)
#R B36/S23
#G 4
#N Glider
#C Walks diagonally at c/4. Richard Guy.
..*$...*$.***$
4 1 0 0 0
5 2 0 0 0
6 3 0 0 0
7 4 0 0 0
8 0 0 0 5
