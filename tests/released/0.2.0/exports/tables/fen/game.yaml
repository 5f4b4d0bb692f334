format: 1
title: Fen
