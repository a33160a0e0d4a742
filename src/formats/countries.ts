/** By the code page of a country's Windows: FIDE's code, and ISO's region or, where it has none, a name. */
const BY_CODE_PAGE: Readonly<Record<string, string>> = {
  "windows-1250": `ALB:AL BIH:BA CRO:HR CZE:CZ HUN:HU KOS:XK MNE:ME POL:PL ROU:RO MDA:MD SLO:SI SRB:RS SVK:SK
    TKM:TM`,
  "windows-1251": "BLR:BY BUL:BG KAZ:KZ KGZ:KG MGL:MN MKD:MK RUS:RU TJK:TJ UKR:UA",
  "windows-1252": `AHO:CW AND:AD ANG:AO ANT:AG ARG:AR ARM:AM ARU:AW AUS:AU AUT:AT BAH:BS BAN:BD BAR:BB BDI:BI
    BEL:BE BER:BM BHU:BT BIZ:BZ BOL:BO BOT:BW BRA:BR BRU:BN BUR:BF CAF:CF CAM:KH CAN:CA CAY:KY
    CHA:TD CHI:CL CIV:CI CMR:CM COD:CD COL:CO COM:KM CPV:CV CRC:CR CUB:CU DEN:DK DJI:DJ DMA:DM
    DOM:DO ECU:EC ENG:England ERI:ER ESA:SV ESP:ES ETH:ET FAI:FO FIJ:FJ FIN:FI FRA:FR GAB:GA GAM:GM
    GCI:GG GEO:GE GEQ:GQ GER:DE GHA:GH GRN:GD GUA:GT GUM:GU GUY:GY HAI:HT HON:HN INA:ID IND:IN
    IRL:IE ISL:IS ISV:VI ITA:IT IVB:VG JAM:JM JCI:JE KEN:KE LAO:LA LBR:LR LCA:LC LES:LS LIE:LI
    LUX:LU MAD:MG MAS:MY MAW:MW MDV:MV MEX:MX MLI:ML MLT:MT MNC:MC MOZ:MZ MRI:MU MYA:MM NAM:NA
    NCA:NI NED:NL NEP:NP NGR:NG NIG:NE NOR:NO NRU:NR NZL:NZ PAN:PA PAR:PY PER:PE PHI:PH PLW:PW
    PNG:PG POR:PT PUR:PR RSA:ZA RWA:RW SCO:Scotland SEN:SN SEY:SC SGP:SG SKN:KN SLE:SL SMR:SM SOL:SB
    SOM:SO SRI:LK SSD:SS STP:ST SUI:CH SUR:SR SWE:SE SWZ:SZ TAN:TZ TGA:TO TLS:TL TOG:TG TTO:TT
    UGA:UG URU:UY USA:US VAN:VU VEN:VE VIN:VC WLS:Wales ZAM:ZM ZIM:ZW`,
  "windows-1253": "CYP:CY GRE:GR",
  "windows-1254": "AZE:AZ TUR:TR UZB:UZ",
  "windows-1255": "ISR:IL",
  "windows-1256": `AFG:AF ALG:DZ BRN:BH EGY:EG IRI:IR IRQ:IQ JOR:JO KSA:SA KUW:KW LBA:LY LBN:LB MAR:MA MTN:MR
    OMA:OM PAK:PK PLE:PS QAT:QA SUD:SD SYR:SY TUN:TN UAE:AE YEM:YE`,
  "windows-1257": "EST:EE LAT:LV LTU:LT",
  "windows-1258": "VIE:VN",
  cp874: "THA:TH",
  cp932: "JPN:JP",
  cp949: "KOR:KR",
  gb18030: "CHN:CN",
  big5hkscs: "HKG:HK MAC:MO TPE:TW",
};

export const CODE_PAGES = Object.keys(BY_CODE_PAGE);

const COUNTRIES = new Map(
  Object.entries(BY_CODE_PAGE).flatMap(([codePage, countries]) =>
    countries.split(/\s+/).map((country) => [country.slice(0, 3), { region: country.slice(4), codePage }] as const),
  ),
);

/** Undefined for anything but FIDE's code of a country. */
export function codePageOf(country: string | null | undefined): string | undefined {
  return COUNTRIES.get(country ?? "")?.codePage;
}

/** Each country's code and name, in the order of the names. */
export function countriesIn(language: string): [code: string, name: string][] {
  const names = new Intl.DisplayNames(language, { type: "region" });
  return [...COUNTRIES]
    .map(([code, { region }]): [string, string] => [code, region.length === 2 ? names.of(region)! : region])
    .sort(([, a], [, b]) => a.localeCompare(b, language));
}
