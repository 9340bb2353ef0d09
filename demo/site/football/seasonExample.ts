// An invented league, a little over half played.

export const FIXTURES = `Round,Home,Score,Away
1,Harbour,2-0,Old Mill
1,Valley,1-1,Northgate
1,Kingsmoor,0-1,Saltmarsh
2,Northgate,3-1,Kingsmoor
2,Old Mill,2-2,Saltmarsh
2,Valley,1-0,Harbour
3,Harbour,2-1,Northgate
3,Kingsmoor,1-1,Old Mill
3,Saltmarsh,0-2,Valley
4,Harbour,4-0,Kingsmoor
4,Northgate,2-0,Saltmarsh
4,Old Mill,2-1,Valley
5,Saltmarsh,1-1,Harbour
5,Northgate,1-0,Old Mill
5,Kingsmoor,0-3,Valley
6,Old Mill,1-2,Harbour
6,Northgate,2-2,Valley
6,Saltmarsh,2-1,Kingsmoor
7,Kingsmoor,,Northgate
7,Saltmarsh,,Old Mill
7,Harbour,,Valley
8,Northgate,,Harbour
8,Old Mill,,Kingsmoor
8,Valley,,Saltmarsh
9,Kingsmoor,,Harbour
9,Saltmarsh,,Northgate
9,Valley,,Old Mill
10,Harbour,,Saltmarsh
10,Old Mill,,Northgate
10,Valley,,Kingsmoor`;

export const SQUADS = `Team,Player,Pos,Rating,Colours
Harbour,Lindqvist,GK,78,navy/white
Harbour,Okoro,ST,86,
Valley,Baptiste,CB,80,green/white
Valley,Ferreira,RW,79,
Northgate,Adair,CM,77,red/black
Old Mill,Sandoval,ST,68,amber/black
Saltmarsh,Veenstra,CB,66,skyblue/navy
Kingsmoor,Pryce,GK,58,purple/gold`;
