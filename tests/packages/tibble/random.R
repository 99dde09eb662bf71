#--- table 1
print(tibble::tibble(`abcdefgh.ijklmnop_qrstuvwxyz0`=c(1.845e-58,7.861e-45), `abcde1`=c(-Inf,NaN), `abc2`=c(238039610L,74203551L), `abc3`=c(TRUE,NA), `abcdefgh.ijklm4`=c(9.76e-71,9.19e-31), `abcdefgh. 5`=c('c(edeabbfg)g) db:b(c(d)))dabdd)aahgac)','cfd(bb)e:aeaa)hbdaaffcefbgageghaah'), `abc6`=c(-5.26e-04,2.69e-04), `abcdefgh.ijk7`=c('db',NA), `abcdefgh.ijk8`=c(986245L,986L), `a9`=c(1.00e+01,9.11e+00), `abcdefgh.ijklmnop_qrstuvwxy10`=c(9.4e+03,-6.5e+03), `abc11`=c('fcggca','eecf())c')))
#--- table 2
print(tibble::tibble(`a0`=c(4e-04,-8e-04,-9e-04,4e-04,8e-04), `a 1`=c(6.8e-17,5.8e+01,6.1e-09,1.0e-03,7.4e-14), `abcdefgh.ijk2`=c(')fb',':hdb:e','bb(efeba','):ed)fc','ab(ah():'), `abcdefgh.3`=c(5.07270e-34,-7.95258e-18,7.62522e-04,9.99600e-44,NA), `a4`=c(-8.23e-02,-1.00e-01,-8.08e-02,-4.79e-02,1.00e-01), `abcdefgh.ijk5`=c(1.0e+01,8.5e+00,5.9e+00,9.7e+00,1.0e+01), `abcdefg6`=list(c(1,2,3),'a',c(1,2,3),'a',cars), `abcdefgh. 7`=c('(g:','b) ','h:',')','a'), `abcdefgh.ijk8`=c(7.36e+08,6.05e+08,2.34e+07,3.40e+07,4.05e+08), `abcdefgh.9`=c(9.02e-04,2.15e-02,8.46e-04,6.07e-04,1.00e+01), `abcde10`=c(4.41348882920e+00,-9.08748686261e+01,-9.98900563217e+00,4.25581148476e+01,-7.48045989681e+01), `abcdefgh.ijk11`=c(8e-03,7e-03,5e-03,-6e-02,6e-03)),width=Inf)
#--- table 3
print(tibble::tibble(`abcdefg0`=c(NA,FALSE,FALSE), `abcdefgh.1`=c(1.0e-03,7.9e-05,4.4e-07), `abcdefgh.2`=c(8.33703917106e+02,1.91028785807e+02,9.40173900374e+02), `abcdefg3`=c(6.28652186138e+20,6.11401584134e+20,9.99600000000e+20), `abcdefgh.4`=c(':','afd','ec'), `abcdefgh.i5`=c(1,5.88730525810e-12,2.09333947135e-12), `abc6`=c(9.72917811544e+00,5.24050273989e-02,2.74391291952e-01), `a 7`=c('ace','e',NA), `abcdefg8`=c(6.96042e+05,6.02071e+05,2.95177e+05)),width=Inf)
#--- table 4
print(tibble::tibble(`a0`=c('):e','a)'), `abc1`=c(1e-25,4e-01), `a2`=c(NA,1.0e-01), `abcdefgh.ijk3`=c(-1e-07,2e-06), `abcde4`=c(9e+00,-4e+00)))
#--- table 5
print(tibble::tibble(`abcde0`=c('h:(','fe'), `abcde1`=c(-5e-01,-3e-01), `abcdefgh.ijk2`=c(6.64337e-13,-9.53705e-13), `abcdefgh.3`=c(3.08578e+02,3.00483e+01), `abc4`=c(5.60575e-08,-8.24017e-05), `abcdefgh5`=c(-4.2e+01,1.8e+01), `abcde6`=c(1e+03,5e+03)),width=130)
#--- table 6
print(tibble::tibble(`abc0`=c(0), `abcdefg1`=c(-4.1e+01)))
#--- table 7
print(tibble::tibble(`abcdefgh.ijklmnop_qrstuvw0`=c(2.000e+00), `abc1`=c(5.78919e-12), `a2`=c('f fbdagafcd  hgfa(d'), `abcdefgh.3`=c(8.92e-02), `abcdefgh.4`=list(c(1,2,3)), `abcdefgh.5`=c(4.42259e-02), `abcdefgh.6`=c(2.48232e-08), `abcde7`=c(-8e-29), `abcdefgh.ijk8`=c('e())(:)bfegfdac'), `abcdefg9`=c(-Inf), `a10`=c('a)f)cg )'), `abc11`=c(97917511L), `abcdefgh.ijk12`=c(4e-02), `abcde13`=c(9.99910000000e+03), `abcdefg14`=c('b'), `abcde15`=c(100)))
#--- table 8
print(tibble::tibble(`abc0`=c(2.17817072250e-39,-7.11232071053e-35,9.99910000000e-10), `abcde1`=c(5.91e+00,5.80e+00,2.88e+00)))
#--- table 9
print(tibble::tibble(`a0`=c(49532425L,7813L,8497L,2252L,5969L), `a1`=c('ccf','gghgbccf( geb:','d','b((bdbeg(ahaa','c:hhdadfe)bf(cdafch'), `abcde2`=c(TRUE,TRUE,NA,NA,TRUE), `abcde3`=c(515148052L,10L,7645386L,236416970L,44267166L), `abc4`=c(-7.5e-02,6.1e-03,-3.7e-01,9.2e-04,-1.0e-01), `abcdefg5`=c(NA,NA,33991L,30814068L,58990753L), `abcdefgh.ijk6`=c(9.19338e-12,9.99600e-13,3.53800e-12,1.79153e-14,5.31941e-12), `abcdefgh.ijk7`=c(4.33e+00,3.94e+00,-5.30e+00,6.45e+00,-2.30e+00), `abc8`=c(4.68910e-03,5.31826e-04,-8.35985e-04,-2.33476e-06,9.04082e-07)),width=Inf)
#--- table 10
print(tibble::tibble(`abcdefgh.ijklmnop_qrstuvwx0`=c(9.99910e-01,9.99910e-01,8.58575e-01,9.99600e-01,0), `abc1`=c(1.852e-03,2.899e-53,8.680e-30,1.947e-60,-8.160e-20), `abc2`=c(264586221L,24L,89413L,8062L,7L), `abcdefg3`=c(6.9e+02,5.1e+02,3.0e+02,100,1.9e+02), `abcde4`=c(53566056L,8L,321L,6324L,8560838L)))
#--- table 11
print(tibble::tibble(`abc0`=c(7.10291e+03,5.29601e+02,9.99910e-01), `abcdefgh.1`=c(6.52e-04,3.81e-05,1.00e-04), `abcdefg2`=c(-1.37675609451e+20,9.99910000000e+19,4.43741922599e+20), `abcdefgh.ijk3`=c(FALSE,NA,TRUE), `abcdefgh.4`=c(4e-53,5e-19,3e-09)))
#--- table 12
print(tibble::tibble(`abcdefgh.0`=c(8.66e+01,-2.77e+01,8.84e+01,7.99e+01,7.70e+01,-5.18e+01,-3.66e+01,1.81e+01,-8.40e+01,1.00e+02,1.63e+01), `abcdefg1`=c(2.47e+03,9.49e+03,-1.00e+04,-1.00e+04,1.00e+04,4.77e+03,1.34e+03,-4.55e+03,4.45e+03,3.18e+03,-9.27e+03)))
#--- table 13
print(tibble::tibble(`abcdefgh.0`=c(-9.87e-01), `abcdefg1`=c(1.85055968187e+19), `abc2`=c(-1.83523212223e-04), `abcde 3`=c('(bcfg((a(ab)ega()b):hbgg'), `abcdefgh.ijklmnop_qrstuvwxyzab4`=c(8e-02), `abcdef 5`=c(3.8e+02), `abcde6`=c(-9.996e-03), `abcde7`=c(7.98583639157e-01), `abcdefg8`=c(-2.953e-13), `abc9`=c(3e-03), `abcdefgh.10`=c(3e+00), `a11`=c(NA)))
#--- table 14
print(tibble::tibble(`abcdefg0`=c(4.49e-51,9.68e-01,5.36e-42,1.32e-16,1.00e-09), `a1`=c(4.14544e+01,7.70619e+01,2.45613e+01,9.99910e+01,9.84667e+01)),n=2)
#--- table 15
print(tibble::tibble(`a0`=c(NA,FALSE,FALSE), `a1`=c('ga','b',':'), `abcdefgh.2`=c(-7e-04,-1e-04,8e-02), `abcdefgh.3`=c(')bg)hcdbae','h','dg '), `abcdefg4`=c('f','gdccfgega)eh agagae:)(g(gd:hfh:bege:ccda(e()he(b(f',NA), `abcdefg5`=c(5.00197935406e+03,8.65155341204e-01,7.88589371010e+07), `abcde6`=c('dg(','gff:)(dgffef(ceb','ee)cgbafchbbee)((bd'), `abcdefgh.ijk7`=c(9.04561269141e-01,-7.37482202807e-02,6.73499738654e-02), `a8`=c(741539386L,7L,1780328L), `abcdefgh.ijk9`=c(8.53e+00,-6.60e+00,1.00e+01), `abcdefgh.ijk10`=c(-4.08222e+16,9.99910e+15,3.65238e+14), `abcdefgh11`=c(1.00e+00,9.56e-01,1.92e-01)))
#--- table 16
print(tibble::tibble(`abcdefg0`=list(NULL), `abc1`=c(333558L), `abcdefgh.ijk2`=c(1e-02), `abcde3`=c('de('), `a4`=c(6.90599563847e-56), `abcdefg5`=c(9.71626e+02), `a6`=c(-6.352e+00), `abcdefgh.7`=c(2e-03), `abc8`=c(-1.89e-04), `abcdefgh.ijk9`=c(1.0e-01), `abcde10`=c(-9.99910e+03), `abcdefgh.i11`=c(')('), `abcde12`=c(2.4e-13), `abcdefg13`=c('adbhgg(fdac:(:bh)((eafgdf:ffbfdba:bb(gcbefhebe:'), `abcdefgh.ijk14`=c('efabghedd()(h)(ae(g hgbf'), `abcdefgh.15`=c(1e-32)),n=2)
#--- table 17
print(tibble::tibble(`abc0`=c(6.56e-12,2.39e-43), `abcdefg1`=c(1.62e+02,4.90e+02), `a2`=c('babhaeh:hfdf)haebbehbd',NA), `abcdefgh.ijk3`=c('d(aefc(gdce: f:fhaeff:b:bca:eh:acb)(bebdf(d',' aag(:()(eh))((decb)eed:d()fdee:c'), `a4`=c(7.6e-03,-5.0e+00), `abc5`=c(8.10383638507e-01,7.27507244060e-02), `abcdefgh.ijk6`=c('ah','h)'), `abc7`=c(6.17e-01,-1.00e-01), `abcdefgh.ijk 8`=c(100,0)),width=50)
#--- table 18
print(tibble::tibble(`abc0`=c(6.14e+02,5.89e+02,9.18e+02,9.24e+02,6.09e+02,-1.00e+03,-3.19e+02,9.73e+02,9.85e+02,1.54e+02,-Inf), `abcdefgh.ijk1`=c(-6.82754e-04,7.37835e-02,-1.03684e-04,0,8.68832e-01,-7.07966e+00,-9.99910e-02,-6.27022e-03,NaN,7.63138e-04,-2.40879e-01)))
#--- table 19
print(tibble::tibble(`abcdefg0`=c(9.99600e-44,9.80900e-12,5.04664e-12,2.60667e+01,-7.27013e-55,6.40559e-32,100,2.40128e-57,8.27487e-38,7.79947e-35,5.25023e-14,-4.52258e+00,8.38227e-49,-1.30880e-42,8.55192e+00,9.79888e-41,-3.25362e-22,-1.87261e-08,1.69475e-35,0,-8.73512e-14,9.99910e-08), `abcdefgh.1`=c(5.97e+20,1.00e+14,1.00e+12,1.00e+15,3.85e+17,4.95e+13,3.10e+12,4.45e+16,1.12e+11,6.38e+18,5.10e+19,7.01e+15,8.71e+17,3.42e+17,1.76e+16,6.14e+15,9.91e+13,1.63e+19,9.53e+14,8.10e+13,1.00e+19,2.78e+18)),width=Inf)
#--- table 20
print(tibble::tibble(`a0`=c(8e-19,8e-10,5e+04,8e-36,1e-10), `abcdefgh.1`=list(cars,NULL,c(1,2,3),NULL,NULL), `abcdefg2`=c(Inf,3.90114944562e-03,9.99910000000e-01,9.58278682501e-05,-2.92574494244e-03), `abcdefgh.3`=c(-5.90278399538e+20,8.89096247270e+20,-2.37520767527e+20,-9.99910000000e+20,7.04191284548e+20), `abcde4`=c('h',')',')',NA,'aabbb'), `abcdefgh.ijk5`=c('df','dd','e','(f',')e'), `a6`=c('fg)ggab',NA,':',')','f:)(a'), `a7`=c(1.85e-03,5.87e-02,8.19e-05,2.59e-02,8.65e-01), `abcdefg8`=c(9.24e-35,9.64e-10,8.37e-13,5.57e-54,8.41e-63)))
#--- table 21
print(tibble::tibble(`abcdefg0`=list(cars,cars,c(1,2,3),NULL,NULL,NULL,'a',NULL,c(1,2,3),NULL,'a',c(1,2,3),c(1,2,3),cars,cars,cars,NULL,'a',c(1,2,3),c(1,2,3),c(1,2,3),c(1,2,3)), `abcdefg1`=c(NA,'ad','g','d','hcf',')','e',':','feh','bba','afe',NA,'c','e','cd)',':e',NA,'fh','e','gdc',')af','b')))
#--- table 22
print(tibble::tibble(`abcdefg0`=c(1.3e-01,-Inf,8.7e-01), `abcdefgh.ijk1`=c('d):(','af )aadfh)(()a)','aghde)ha(::'), `abc2`=c(9.824e-04,9.236e-04,5.478e-04), `abcdefgh.ijklmnop_qrstuvwx3`=c(7e-12,-5e-12,-4e-12), `abcdefgh.4`=c(4.38e+01,7.70e+00,2.94e+00), `abc5`=c(-3.4e-12,9.5e-13,-3.5e-12), `abcdefgh.ijk6`=c(447121688L,23L,99L), `abcdefgh.ij 7`=c(8.64174e-01,5.94253e-02,6.01221e-01), `a 8`=c(9.996e-01,NaN,7.826e+00), `abcde9`=c(1.00e-01,NaN,1.00e-02), `abcdefgh.ijklmnop_qrstuvwxyzab10`=c(23255L,370491L,78683L), `abcdefgh.i11`=c(2.873e-59,-4.281e-40,-9.348e-23)))
#--- table 23
print(tibble::tibble(`a0`=c(NA), `abcdefgh.ijk1`=c('d'), `abcdefgh.ijk2`=c(9L), `a3`=c(8e+00), `abcdefgh.ijklmnop_qr4`=c(NA), `abcde5`=c('f)hd '), `abcde6`=c(')fh:defa:hdaaagehcega)f)g(hb:e(baafa')))
#--- table 24
print(tibble::tibble(`a0`=list(cars,'a'), `abc1`=c(1e-02,5e-02), `abcdefgh.ijk2`=c(1.23e+05,100), `abcdefg3`=c(39434L,0L), `abc4`=c(4.79122e-05,6.88980e-08)))
#--- table 25
print(tibble::tibble(`abcdefgh.ijk0`=c(1.24e-48,Inf,-2.58e-15), `abcd1`=c(1.817e-02,9.996e-10,9.996e-06), `a2`=c(1.00e-06,2.53e-05,7.02e-07), `abcdefg3`=c(2.2e-02,-1.0e-01,-9.9e-02), `abcdefgh.ijk4`=c(1.13181e-02,-4.44852e+00,2.32308e+00), `abcdefgh.ijklmnop_qr5`=c(592996L,NA,665L), `abcdefg6`=c(7.81434e-02,100,8.08836e-02), `abcde7`=c(1e+06,6e+04,3e+04), `a 8`=c(NA,'(gf)','e'), `abcde9`=c(-7.13537e-12,-8.91684e-15,9.99910e-14), `abcdefgh.ijk10`=c(-2.8e-02,7.4e+00,-7.1e-01), `abcde11`=c(1.7e+04,4.9e+04,1.0e+04), `abc12`=c(1.91614e+01,5.20548e+00,8.86046e+01), `abc13`=c(9.99910000000e+08,1.06792517098e+08,3.57641746197e+08), `abcde14`=c(NA,'(d',':gd'), `a15`=c(')cca()hfa)aefe ',':() c(c:abeabagcc f',':hef ')),width=130)
#--- table 26
print(tibble::tibble(`abcdefgh.ijk0`=c('a(hef:h'), `abc1`=c(-8.0e-02), `abc2`=c(2.62943868489e+00), `abcdefgh.ij3`=c(4.73014340649e-02), `abcdefgh.ijk4`=c('))ebf)'), `abcde5`=list(c(1,2,3)), `abc6`=c(9.35590976873e+01), `abcdefg7`=c(-6e-02), `abcdefgh.ijk8`=c(1.0e+02)))
#--- table 27
print(tibble::tibble(`abcdefgh.0`=c('fdbggf:acg)fa:aegfdfd cgc:bf','cd)f','bddehc:aah)ehecag:)d)hgeebag()efhgda)fgg((ghc','g)ffh:c fdbbf:gdebhhfe))c(:( cda(fb','f::aadd:fhcaec)hfddc(a)gb)((dh)hfdg(d'), `abcdefgh.ijk1`=c(1.00e+21,100,-6.77e+20,-1.00e+21,3.82e+20), `a2`=c(1.21055374487e-01,-9.99600000000e-03,-3.43223989337e-02,-1.18938673151e-05,7.95632445985e-04), `abcdefgh. 3`=c('agffeh(a()fegdggaa :cg)b)cdfb(bdegdhc:faf',':hf):)aghd)h)cfa)f)hdch()(:d)g','bd: g: (((ee','gcee(c::afhdb:ad(a(f(aacacah)(badd(f(bcf(c:eccchc',NA), `abcdefg4`=c(5.6e+00,9.6e+00,-Inf,4.3e+00,1.0e+01), `abc5`=c(-8.61e+01,1.68e+02,-1.00e+02,3.24e+02,-8.96e+00), `abcdefgh.6`=c(4.86769e+20,8.79330e+20,9.99910e+20,2.06002e+20,2.93983e+20)))
#--- table 28
print(tibble::tibble(`abcdefgh.i0`=c('fg:da(gfaeh):bfg(:b)fge:cb)hbe)cf'), `abcde1`=c(-Inf)))
#--- table 29
print(tibble::tibble(`abcdefgh.ijk0`=c(4.926e-14,9.999e-13,1.339e-13), `abcdefg 1`=c(-3.64200675371e+02,-5.02656643379e+02,9.97655423786e+01)))
#--- table 30
print(tibble::tibble(`abcdefgh.ijk0`=c(9.9e+00,-6.4e+00,-6.5e+00), `abcde1`=c(1e+21,9e+20,9e+20), `abcde2`=c(5.29609624820e+00,1,NA), `abcdefg3`=c('f::',')a','ge'), `abc4`=c(1e+00,9e-01,1e+00), `a5`=c('chb','h',NA), `abcdefgh.ijklmnop_qrstuvw6`=c(7.44276289990e+00,3.99733916603e+00,7.05505664909e+00), `abcdefgh.7`=c(-8.345e-01,-3.083e-01,1.504e-01), `abcdefgh.ijklmnop_qrstuvwxyzab8`=c(71L,57346755L,1565L)),width=50)
#--- table 31
print(tibble::tibble(`abcdefg0`=c(-Inf,2.4e-03), `abcde1`=c(88588189L,3L)))
#--- table 32
print(tibble::tibble(`abcdefgh.0`=c(3.8e+20,8.9e+20,1.0e+21), `abc1`=c(1.0e+04,3.9e+03,1.4e+03), `abcdefgh.ijklmnop_qrstuv2`=c('a:fa:',':abfd(a:','(d::)'), `abcdefgh.ijk3`=c(0L,927625L,6810L), `abcde4`=c(TRUE,NA,NA), `abcdefgh.5`=c(NA,NA,'acdbbceg):)b()cd'), `abcdefg6`=c(')bh fbhbe(fhgah(','hffag','g')),width=Inf)
#--- table 33
print(tibble::tibble(`abcdefgh.0`=c(2.13e+00), `abc1`=c(-9.99910e+04), `abcde2`=c(8.76995e+08), `abcdefgh.3`=c(9.33e+16), `abcdefgh.ijklmnop_qrstu4`=c(-8.95e+02), `abcdefg5`=c('gb((f'), `abcdefgh.ijk6`=c(-9e-14), `abc7`=c(6.94e-12), `abcdefgh.8`=c(FALSE), `abcdefgh.ijk9`=c(NA), `abcdefgh10`=c(7.31e-04), `a11`=c(5.77452e+00), `a12`=c(-2e+07), `abc13`=c(3.44048169379e-02), `abcdefgh.ijk14`=c(')'), `abcdefgh.ijklmno15`=c(-6.03145e-48)))
#--- table 34
print(tibble::tibble(`abcdefgh.ijk0`=c(-4L,709953L), `abcde 1`=c('d','d:'), `abcdefgh.ijklmnop_qr2`=c(71222L,138L), `a3`=c(60375L,91512L), `abcde4`=c('fhdabg:e(bffaedc))((dgcdchfae):f',':g:f:acfb:ggf):a adfgf '), `a 5`=c(-8.36e+03,-5.00e+02), `abcde6`=c('aeeca:gd:geec:fhb(g','ahdac'), `a7`=c(')','c'), `abcdefgh.8`=c(1e-04,3e-04)))
#--- table 35
print(tibble::tibble(`abcdefgh.ijk0`=c(9.0e-48), `a1`=c(-7.63e-06), `abc2`=c(3.42214e+02), `abcdefgh.ijk3`=c('fhagc)cfgabdac'), `abc4`=c(6.9e+00), `abcdefg5`=c(25L), `abcdefgh.ij6`=c(57L)))
#--- table 36
print(tibble::tibble(`abcdefgh.ijk 0`=c(7.15993e+08,2.51237e+07,9.99910e+08,4.68272e+08,4.86513e+07), `abc1`=c(1.0e+01,7.2e+00,6.1e+00,7.2e+00,1.0e+01), `abcdefgh.2`=c(1.779e+20,1.630e+20,2.694e+20,5.414e+20,4.243e+20), `abcdefgh.3`=c('e)c (fb)agfe(baa:ce))gb)fbcf)h(','(df(a(dgebg:cbhagbbg: aadddagag(gd:d:)fgbac) (hd::','b:f()h)(he)aga)h:dcch(gagb ',' b:e:) adg)hahchghbb)d:cf:cg::bb',')) ga)ech'), `abcdefg4`=c(120358L,NA,831683421L,8L,19446549L)))
#--- table 37
print(tibble::tibble(`abcdefgh.ijklmnop_qrstuvwx0`=c(7.755e-51,5.846e-39,9.845e-50,9.999e-12,1.776e+02), `abcde1`=c(1.782e+00,4.530e+00,5.556e+00,9.999e+00,1.266e+00), `abcd2`=c(NA,581292L,NA,67L,2067120L), `abcde3`=c(1.0e-01,1.0e-01,9.1e-01,1.0e-01,2.6e-02), `abcde4`=c(1.5e+00,5.5e+00,8.6e+00,7.9e+00,5.0e+00)),n=2)
#--- table 38
print(tibble::tibble(`abcdefgh.ijk0`=c(9.99910e-07,1,5.66888e-09), `abcde1`=c(4.69139070951e+00,7.42664567020e+00,Inf), `abcdefgh.ijklmnop_qrstuv2`=c(1e+21,8e+20,-1e+21), `a3`=c(FALSE,NA,NA), `abcde4`=c(523217L,-5L,973L), `abcdefg5`=c(-5.56249e+00,6.63174e+00,9.68633e+00), `abcdefg6`=c(3.12199396040e+08,3.39970547048e+08,7.98064767199e+08)))
#--- table 39
print(tibble::tibble(`abcdefgh.ijk0`=c('ecfe(f)b))dabd(g()ad',':eeh::'), `abcdefgh.ijk1`=list(c(1,2,3),NULL), `a2`=c(411253716L,1737L), `abcdefg3`=c(9e+03,2e+03), `abcdefgh.ijk 4`=c('))cf(d:d',':hhgb'), `abcde5`=list(NULL,NULL), `abc6`=c('bcecgch afea','dhcd:fhaa:fhd)ac'), `a7`=c(2.418e+20,6.047e+20), `abc8`=c(1.28e-01,1.14e+01), `abcdefgh.9`=c(7e+05,9e+09), `abcdefgh.ijk10`=c(2e-50,9e-31), `ab11`=c(1.00e-15,NaN)),width=Inf)
#--- table 40
print(tibble::tibble(`abcd0`=c(':)(b','h)(','eac)a','b)','dhfg'), `abcdefg1`=c(1,3.29e-10,1.00e-12,9.49e-10,7.74e-05)))
#--- table 41
print(tibble::tibble(`abcdefgh.ijk0`=c(4.00e+00,9.55e+01,6.16e+02), `abcdefg1`=c('h)(',':f','(('), `abcdefg2`=c(5e-02,3e-02,3e-02), `abcde 3`=c(7.08677200268e+00,2.51901786802e+00,5.54109227980e-01), `abc4`=c(6.6e-06,6.5e-04,-Inf)))
#--- table 42
print(tibble::tibble(`abcdefg0`=c(NA), `abcdefgh.1`=c(9.17153e-02), `a2`=c(1.00e-06), `abcdefgh.3`=c(5.43849e+02), `abcde4`=c(-9.34718752723e-02), `a5`=c(4.827e-03), `a6`=c(7.54172e+08), `abcdefgh. 7`=c(28993434L), `abcdefgh.ijk8`=c(6e+00), `abcdefgh.9`=list(c(1,2,3)), `abcdefg10`=list(c(1,2,3)), `abcde11`=c(FALSE), `abcdefgh.12`=c(9.1e-60), `abc13`=c(-3L), `abc14`=c(1142383L), `abcdefgh.ijklm15`=c(5.266e-09)))
#--- table 43
print(tibble::tibble(`abc0`=c(1.569e-06), `a1`=c(2.44e-01), `abcdefgh.ijk2`=c(8e-01), `abcdefgh.ijklmnop_qrs3`=list(NULL), `abcdefgh.ijklmnop_qr4`=c(2.82168e-04), `abc5`=c(1.41991e-07), `abcdefgh.6`=c(4.2e-33)),width=50)
#--- table 44
print(tibble::tibble(`abcdefgh.0`=c(8.896e+00,-6.753e+00,-5.739e+00,-9.996e+00,1.080e+00,6.902e+00,1.254e+00,-9.996e+00,-1.938e+00,1.338e+00,-9.999e+00), `abcdefgh.1`=c(9367L,5L,144L,0L,798L,9675334L,7401541L,322342L,6L,5L,82189L), `abcdefgh.ijk2`=c(-1.00e+00,1,-1.39e-12,1.00e-37,6.39e-05,-4.77e-35,1.92e-07,8.84e-37,-1.00e-31,4.69e-44,5.14e-04), `a3`=c(3.48629227227e+01,1.95367928906e+05,6.81015505890e+03,9.99910000000e+04,9.25266943497e+05,7.15232872453e+04,8.35969415534e+01,100,4.91174947449e+01,3.48882488932e+01,4.76508799803e+05), `abcde4`=c(9.5e-20,1.0e-17,6.8e-12,6.9e-14,2.7e-12,6.5e-18,8.8e-19,5.4e-12,1.0e-14,7.5e-14,5.8e-21)))
#--- table 45
print(tibble::tibble(`abc0`=c('(cbe)g)ca)g)ba','b','(:feg(gb:h)c(() dfb(ecc(gaadebcg(d))ehcdab)ag)gec('), `abcdefgh.ijk1`=c(')cfh)g','fgc gb','af)'), `abcdefg2`=c(8.65731584296e-01,6.89601909949e-15,2.56449463383e-54), `abcdefgh.ijk3`=c(NA,'hgfhcd(bbf )bg(b','dhfgdf)cd(f:bdgch'), `abcdefgh.ijklmnop_4`=c(-3L,57L,486L)),width=50)
