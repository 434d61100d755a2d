package main

import "github.com/spf13/cobra"

func packCommand(*console) *cobra.Command { return &cobra.Command{Use: "pack", Hidden: true} }
