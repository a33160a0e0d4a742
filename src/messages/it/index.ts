// biome-ignore-all assist/source/organizeImports: written by `npm run catalogues`
import accountTexts from "./account.json" with { type: "json" };
import appealsTexts from "./appeals.json" with { type: "json" };
import browserTexts from "./browser.json" with { type: "json" };
import bundleTexts from "./bundle.json" with { type: "json" };
import byeTexts from "./bye.json" with { type: "json" };
import calendarTexts from "./calendar.json" with { type: "json" };
import causeTexts from "./cause.json" with { type: "json" };
import cellTexts from "./cell.json" with { type: "json" };
import challengeTexts from "./challenge.json" with { type: "json" };
import chartTexts from "./chart.json" with { type: "json" };
import checkTexts from "./check.json" with { type: "json" };
import cliTexts from "./cli.json" with { type: "json" };
import clubTexts from "./club.json" with { type: "json" };
import clubsTexts from "./clubs.json" with { type: "json" };
import columnTexts from "./column.json" with { type: "json" };
import compareTexts from "./compare.json" with { type: "json" };
import crosstableTexts from "./crosstable.json" with { type: "json" };
import decisionTexts from "./decision.json" with { type: "json" };
import decisionsTexts from "./decisions.json" with { type: "json" };
import demoTexts from "./demo.json" with { type: "json" };
import deskTexts from "./desk.json" with { type: "json" };
import discrepancyTexts from "./discrepancy.json" with { type: "json" };
import entrantTexts from "./entrant.json" with { type: "json" };
import entryTexts from "./entry.json" with { type: "json" };
import eventOptionTexts from "./event-option.json" with { type: "json" };
import eventTexts from "./event.json" with { type: "json" };
import expectsTexts from "./expects.json" with { type: "json" };
import explanationTexts from "./explanation.json" with { type: "json" };
import exportTexts from "./export.json" with { type: "json" };
import fideListTexts from "./fide-list.json" with { type: "json" };
import fideReportTexts from "./fide-report.json" with { type: "json" };
import fideTexts from "./fide.json" with { type: "json" };
import fileTexts from "./file.json" with { type: "json" };
import gamesTexts from "./games.json" with { type: "json" };
import grEsoTexts from "./gr-eso.json" with { type: "json" };
import helpTexts from "./help.json" with { type: "json" };
import identityTexts from "./identity.json" with { type: "json" };
import ilIcfTexts from "./il-icf.json" with { type: "json" };
import inOfficeTexts from "./in-office.json" with { type: "json" };
import inspectTexts from "./inspect.json" with { type: "json" };
import instanceTexts from "./instance.json" with { type: "json" };
import itLotTexts from "./it-lot.json" with { type: "json" };
import knockoutTexts from "./knockout.json" with { type: "json" };
import leagueTexts from "./league.json" with { type: "json" };
import licenceTexts from "./licence.json" with { type: "json" };
import listTexts from "./list.json" with { type: "json" };
import logTexts from "./log.json" with { type: "json" };
import mailTexts from "./mail.json" with { type: "json" };
import markTexts from "./mark.json" with { type: "json" };
import matchTexts from "./match.json" with { type: "json" };
import moveTexts from "./move.json" with { type: "json" };
import officeTexts from "./office.json" with { type: "json" };
import openTexts from "./open.json" with { type: "json" };
import opensTexts from "./opens.json" with { type: "json" };
import ownTexts from "./own.json" with { type: "json" };
import pairTexts from "./pair.json" with { type: "json" };
import pairingTexts from "./pairing.json" with { type: "json" };
import pgnTexts from "./pgn.json" with { type: "json" };
import plKszgkTexts from "./pl-kszgk.json" with { type: "json" };
import progressTexts from "./progress.json" with { type: "json" };
import reasonTexts from "./reason.json" with { type: "json" };
import registerTexts from "./register.json" with { type: "json" };
import remedyTexts from "./remedy.json" with { type: "json" };
import reportTexts from "./report.json" with { type: "json" };
import requestTexts from "./request.json" with { type: "json" };
import rulesTexts from "./rules.json" with { type: "json" };
import runningTexts from "./running.json" with { type: "json" };
import serveTexts from "./serve.json" with { type: "json" };
import settingTexts from "./setting.json" with { type: "json" };
import severityTexts from "./severity.json" with { type: "json" };
import sourceTexts from "./source.json" with { type: "json" };
import staffTexts from "./staff.json" with { type: "json" };
import standingsTexts from "./standings.json" with { type: "json" };
import stateTexts from "./state.json" with { type: "json" };
import statementTexts from "./statement.json" with { type: "json" };
import statusTexts from "./status.json" with { type: "json" };
import stepTexts from "./step.json" with { type: "json" };
import systemTexts from "./system.json" with { type: "json" };
import tableTexts from "./table.json" with { type: "json" };
import teamTexts from "./team.json" with { type: "json" };
import textTexts from "./text.json" with { type: "json" };
import tournamentTexts from "./tournament.json" with { type: "json" };
import trfTexts from "./trf.json" with { type: "json" };
import usChessTexts from "./us-chess.json" with { type: "json" };
import verifyTexts from "./verify.json" with { type: "json" };
import webTexts from "./web.json" with { type: "json" };
import workbookTexts from "./workbook.json" with { type: "json" };

export default {
  ...accountTexts,
  ...appealsTexts,
  ...browserTexts,
  ...bundleTexts,
  ...byeTexts,
  ...calendarTexts,
  ...causeTexts,
  ...cellTexts,
  ...challengeTexts,
  ...chartTexts,
  ...checkTexts,
  ...cliTexts,
  ...clubTexts,
  ...clubsTexts,
  ...columnTexts,
  ...compareTexts,
  ...crosstableTexts,
  ...decisionTexts,
  ...decisionsTexts,
  ...demoTexts,
  ...deskTexts,
  ...discrepancyTexts,
  ...entrantTexts,
  ...entryTexts,
  ...eventOptionTexts,
  ...eventTexts,
  ...expectsTexts,
  ...explanationTexts,
  ...exportTexts,
  ...fideListTexts,
  ...fideReportTexts,
  ...fideTexts,
  ...fileTexts,
  ...gamesTexts,
  ...grEsoTexts,
  ...helpTexts,
  ...identityTexts,
  ...ilIcfTexts,
  ...inOfficeTexts,
  ...inspectTexts,
  ...instanceTexts,
  ...itLotTexts,
  ...knockoutTexts,
  ...leagueTexts,
  ...licenceTexts,
  ...listTexts,
  ...logTexts,
  ...mailTexts,
  ...markTexts,
  ...matchTexts,
  ...moveTexts,
  ...officeTexts,
  ...openTexts,
  ...opensTexts,
  ...ownTexts,
  ...pairTexts,
  ...pairingTexts,
  ...pgnTexts,
  ...plKszgkTexts,
  ...progressTexts,
  ...reasonTexts,
  ...registerTexts,
  ...remedyTexts,
  ...reportTexts,
  ...requestTexts,
  ...rulesTexts,
  ...runningTexts,
  ...serveTexts,
  ...settingTexts,
  ...severityTexts,
  ...sourceTexts,
  ...staffTexts,
  ...standingsTexts,
  ...stateTexts,
  ...statementTexts,
  ...statusTexts,
  ...stepTexts,
  ...systemTexts,
  ...tableTexts,
  ...teamTexts,
  ...textTexts,
  ...tournamentTexts,
  ...trfTexts,
  ...usChessTexts,
  ...verifyTexts,
  ...webTexts,
  ...workbookTexts,
} as Readonly<Record<string, string>>;
