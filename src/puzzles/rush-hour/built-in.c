#include "puzzles/rush-hour/lot.h"

/* Found by a random search over piece sets. Each start is the state farthest from a goal in its component. */
const char rh_built_in_levels[] = "level,board\n"
                                  "lot-01,..BB.CDDEEECF.AA.CF..GGGFH.....HIIJJ\n"
                                  "lot-02,BB..C..DDDCE.AA.FEGGHIF...HIJJKKLLMM\n"
                                  "lot-03,...BCCDDEB.F.GEAAF.GHHIIJJ...KLL.MMK\n"
                                  "lot-04,.BCCD..BEFD.AAEF.GH.I..GH.IJJ.H.I...\n"
                                  "lot-05,BCCDE.B.FDEGAAF..GHHHII.JJ....KKLLMM\n"
                                  "lot-06,.BBCCDEFGGGDEFAAH.IJKLH.IJKLMMNNKL..\n"
                                  "lot-07,.BCCCD.BEEEDAAF.GHIIFJGHK.LJMMK.L.NN\n"
                                  "lot-08,.B..CDEBFFCDEAAG.HI.JG.HI.JKKKI.....\n"
                                  "lot-09,BC..DEBCFFDEGAAH.IG..H.IG.JKKKLLJ...\n"
                                  "lot-10,BBCD..E.CDFFEAAD.GHHIJJG..I.KK..LLMM\n"
                                  "lot-11,BCCDDEB.FGGEAAFH..I..HJJIKKHL.MMM.L.\n"
                                  "lot-12,..BCCCDDB..EFGAAHEFGIIHE..JKLLMMJK..\n";
