package dev.ringside.cli;

import com.google.gson.JsonObject;
import dev.ringside.report.HtmlReport;

/** What a command has found, in each of its forms, and the status that goes with it. */
record Result(int status, String text, JsonObject json, HtmlReport html) {}
